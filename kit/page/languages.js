// The languages that can be selected, and which of them some code looks like.
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";

// In Python, indentation changes what the code means. So the mode only colours it, and never indents.
const pythonColours = { ...python, indent: undefined };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: { title: "Python", mode: pythonColours, placeholder: "def solution(places):" },
  javascript: { title: "JavaScript", mode: javascript, placeholder: "function solution(places) {" },
  java: { title: "Java", mode: java, check: "alt_solutions/stress/Check.java" },
  cpp: { title: "C++", mode: cpp, check: "alt_solutions/stress/check.cpp" },
};

/** The first that matches wins. "unsupported" is Kotlin, Swift, Go or C#. */
const SIGNS = {
  python: /\bdef\s+[^\s(]+\s*\(|^solution\s*=\s*lambda/m,
  unsupported: /\b(fun|func)\s+solution\s*\(|\bstring\s*\[,\]/,
  cpp: /#\s*include\s*<|\bvector\s*<\s*(std::)?(vector|int)\b/,
  java: /\bint\s*\[\s*\]\s*solution\s*\(|\bString\s*(\w+\s*)?\[\s*\]\s*\[\s*\]|^import\s+java\./m,
  javascript: /\bfunction\b[\s*]*[\w$]*\s*\(|\bsolution\s*=[^\n]{0,80}=>/,
};

const COMMENTS_AND_STRINGS = [
  /\/\*[^]*?\*\//,
  /\/\/.*/,
  /#(?!\s*include\s*<).*/,
  /"""[^]*?"""|'''[^]*?'''/,
  /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/,
];
const NOT_CODE = new RegExp(COMMENTS_AND_STRINGS.map(({ source }) => source).join("|"), "g");

/** @param {string} source */
export const withoutCommentsAndStrings = (source) => source.replace(NOT_CODE, " ");

/** A key of SIGNS, or "" if the code shows none. @param {string} source */
export function languageOf(source) {
  const code = withoutCommentsAndStrings(source);
  return Object.entries(SIGNS).find(([, sign]) => sign.test(code))?.[0] ?? "";
}
