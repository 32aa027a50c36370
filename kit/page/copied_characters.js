// Characters that come along with code from a blog. They look like plain ones, or cannot be seen.
import { withoutCommentsAndStrings } from "./languages.js";
import { say } from "./view.js";

const COPIED_CHARACTERS = [
  { name: "kPageNoBreakSpace", pattern: /[\u00a0\u202f]/g, plain: " " },
  { name: "kPageWideSpace", pattern: /[\u2000-\u200a\u3000]/g, plain: " " },
  { name: "kPageZeroWidthSpace", pattern: /[\u200b\u2060\ufeff]/g, plain: "" },
  { name: "kPageCurlyQuote", pattern: /[‘’]/g, plain: "'" },
  { name: "kPageCurlyQuote", pattern: /[“”]/g, plain: '"' },
];

/**
 * Such a character on the line of a syntax error, and the source with all of its kind made plain.
 * @param {Task} task
 * @param {number} line
 */
export function findCopiedCharacter({ source, language }, line) {
  const code = withoutCommentsAndStrings(source.split("\n")[line - 1] ?? "");
  for (const { name, pattern, plain } of COPIED_CHARACTERS) {
    const character = code.match(pattern)?.[0];
    if (!character) continue;
    if (language === "javascript" && /\s/.test(character)) continue; // it takes any kind of space
    const number = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    return { name: `${say(name)} (U+${number})`, mended: source.replace(pattern, plain) };
  }
  return undefined;
}
