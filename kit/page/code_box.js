// The code box: CodeMirror with a marked line. As in a coding test, it completes nothing.
import * as commands from "@codemirror/commands";
import * as syntax from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { ownIndentUnit, pythonEnterKey, tabKey } from "./indentation.js";
import { LANGUAGES } from "./languages.js";
import { byId } from "./view.js";

export const codeBox = new EditorView({ parent: byId("code-frame") });
export const code = () => codeBox.state.doc.toString();

/** @type {((change: Transaction) => void)[]} */
export const codeListeners = [];

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** Starts a new undo history too. @type {(language: string, doc: string) => void} */
export function openCode(language, doc) {
  const extensions = [
    syntax.StreamLanguage.define(LANGUAGES[language].mode),
    syntax.syntaxHighlighting(classHighlighter),
    lineNumbers(),
    syntax.bracketMatching(),
    language === "python" ? keymap.of([pythonEnterKey]) : syntax.indentOnInput(),
    ownIndentUnit,
    commands.history(),
    keymap.of([{ key: "Escape", run: commands.temporarilySetTabFocusMode }]),
    keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, tabKey]),
    placeholder(LANGUAGES[language].placeholder ?? ""),
    marks,
    EditorView.contentAttributes.of({ id: "code", "aria-labelledby": "code-label keys" }),
    EditorView.updateListener.of(({ transactions }) => {
      for (const change of transactions.filter(({ docChanged }) => docChanged)) {
        for (const listener of codeListeners) listener(change);
      }
    }),
  ];
  codeBox.setState(EditorState.create({ doc, extensions }));
}

/** Marks a line, or with 0 none. @type {(line: number, scrollsToIt?: boolean) => void} */
export function markCodeLine(line, scrollsToIt = false) {
  const { state, scrollDOM } = codeBox;
  if (line === 0 || line > state.doc.lines) {
    if (state.field(marks).size > 0) codeBox.dispatch({ effects: setMarks.of(Decoration.none) });
    return;
  }
  const { from } = state.doc.line(line);
  const mark = Decoration.line({ class: "marked" }).range(from);
  codeBox.dispatch({ effects: setMarks.of(Decoration.set(mark)) });
  // CodeMirror's own way would scroll the window too, away from the report.
  if (scrollsToIt) scrollDOM.scrollTop = codeBox.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
}

/** In one step of undo, with the caret at the first difference. @param {string} text */
export function replaceCode(text) {
  const old = code();
  let from = 0;
  while (from < old.length && old[from] === text[from]) from++;
  codeBox.dispatch({
    changes: { from, to: old.length, insert: text.slice(from) },
    selection: { anchor: from },
    scrollIntoView: true,
    userEvent: "edit",
    annotations: commands.isolateHistory.of("full"),
  });
  codeBox.focus();
}
