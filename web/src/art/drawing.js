// From a recipe to its SVG, as art/drawing.py does for print. The build uses it too, for the icon.

/**
 * @param {Record<string, string>} kit
 * @param {Record<string, string>} recipe
 * @param {string} outline the path of the recipe's emblem
 */
export function draw(kit, recipe, outline = "") {
  /** @param {string} text @returns {string} */
  const filled = (text) =>
    text.replace(/\{([\w-]+)(\.\w+)?\}/g, (_, slot, field = "") =>
      slot === "emblem" ? outline : filled(kit[(recipe[slot] ?? slot) + field] ?? ""),
    );
  return filled("{frame}");
}
