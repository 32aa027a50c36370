// What Enter and Tab do in the code box, and which indentation they use.
import { indentLess, indentMore } from "@codemirror/commands";
import { getIndentUnit, indentUnit } from "@codemirror/language";
import { countColumn } from "@codemirror/state";

const BLANK_OR_COMMENT = /^\s*($|#|\/\/|\/?\*)/;
const STRING_OR_PYTHON_COMMENT = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|#.*/g;

/** @param {string} line */
const indentationOf = (line) => line.replace(/[^ \t].*/s, "");

/** @param {string} text */
const isBlank = (text) => indentationOf(text) === text;

/** Not counting a comment. @param {string} line */
function endsWithColon(line) {
  const code = line.replace(STRING_OR_PYTHON_COMMENT, (part) => (part[0] === "#" ? "" : part));
  return code.trimEnd().endsWith(":");
}

/** @param {string} line */
const opensBlock = (line) => endsWithColon(line) || /\{\s*($|\/\/|\/\*)/.test(line);

/** What the code most often adds to the indentation where a block starts. @param {string} text */
function unitOf(text) {
  const lines = text.split("\n").filter((line) => !BLANK_OR_COMMENT.test(line));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let index = 1; index < lines.length; index++) {
    const outer = indentationOf(lines[index - 1]);
    const inner = indentationOf(lines[index]);
    const added = inner.startsWith(outer) ? inner.slice(outer.length) : "";
    if (/^( +|\t)$/.test(added) && opensBlock(lines[index - 1])) {
      counts.set(added, (counts.get(added) ?? 0) + 1);
    }
  }
  const [commonest] = [...counts].sort((one, other) => other[1] - one[1]);
  return commonest?.[0] ?? "    ";
}

export const ownIndentUnit = indentUnit.compute(["doc"], (state) => unitOf(state.doc.toString()));

/** @type {(view: CodeBox, change: {from: number, to: number, insert: string}, caret?: number) => true} */
function insertAsTyped(view, change, caret = change.from + change.insert.length) {
  view.dispatch({
    changes: change,
    selection: { anchor: caret },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

/** @param {CodeBox} view */
function breakPythonLine(view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  const firstLine = state.doc.lineAt(from);
  const lastLine = state.doc.lineAt(to);
  const before = state.sliceDoc(firstLine.from, from);

  const pushesWholeLineDown = isBlank(state.sliceDoc(lastLine.from, to));
  if (pushesWholeLineDown) {
    const start = isBlank(before) ? firstLine.from : from;
    const column = to - lastLine.from;
    return insertAsTyped(
      view,
      { from: start, to: lastLine.from, insert: "\n" },
      start + 1 + column,
    );
  }
  let indentation = indentationOf(firstLine.text);
  if (endsWithColon(before)) indentation += state.facet(indentUnit);
  const spacesAfter = indentationOf(state.sliceDoc(to, lastLine.to)).length;
  return insertAsTyped(view, { from, to: to + spacesAfter, insert: `\n${indentation}` });
}

/** @param {CodeBox} view */
function insertTabOrIndent(view) {
  const { state } = view;
  const { from, empty } = state.selection.main;
  if (!empty) return indentMore(view);
  if (state.facet(indentUnit) === "\t")
    return insertAsTyped(view, { from, to: from, insert: "\t" });
  const column = countColumn(state.sliceDoc(state.doc.lineAt(from).from, from), state.tabSize);
  const width = getIndentUnit(state);
  return insertAsTyped(view, { from, to: from, insert: " ".repeat(width - (column % width)) });
}

export const pythonEnterKey = { key: "Enter", run: breakPythonLine, shift: breakPythonLine };
export const tabKey = { key: "Tab", run: insertTabOrIndent, shift: indentLess };
