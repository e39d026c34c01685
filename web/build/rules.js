// The docs' rules, as sections of HTML.

import { readFileSync } from "node:fs";
import { marked } from "marked";

const SECTIONS = ["intro", "turn", "revealing", "attacking", "end", "cards", "secrets", "house"];

/** @param {string} file */
function sections(file) {
  const text = readFileSync(`../docs/${file}`, "utf8").replace(/^(\[.*\)|<\/?div.*|# .*)$/gm, "");
  const parts = text.split(/^(?=## )/m);
  if (parts.length !== SECTIONS.length)
    throw new Error(`${file} must have: ${SECTIONS.join(", ")}`);
  return SECTIONS.map((name, index) => {
    const tokens = marked.lexer(parts[index] ?? "");
    const heading = tokens.splice(0, tokens[0]?.type === "heading" ? 1 : 0);
    // The page shows the cards themselves, and has its own words for the house rules.
    const shown = tokens.filter(
      ({ type }) => name !== "house" && (name !== "cards" || (type !== "table" && type !== "list")),
    );
    const html = marked.parser(shown).replace(/<strong>(\(.*?\))<\/strong>/g, "<mark>$1</mark>");
    return { name, heading: marked.parser(heading), html };
  });
}

export const rules = () => ({ en: sections("rules.md"), fa: sections("rules.fa.md") });
