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
    // The page shows the cards themselves in place of their list.
    const tokens = marked
      .lexer(parts[index] ?? "")
      .filter(({ type }) => name !== "cards" || (type !== "table" && type !== "list"));
    const html = marked.parser(tokens).replace(/<strong>(\(.*?\))<\/strong>/g, "<mark>$1</mark>");
    return { name, html };
  });
}

export const rules = () => ({ en: sections("rules.md"), fa: sections("rules.fa.md") });
