// What both tabs draw with. Text only ever enters the page as text nodes.

export const app = {
  kit: /** @type {Kit} */ ({}),
  lang: /** @type {Lang} */ ("en"),
  contents: /** @type {Contents} */ ({}),
};

/** @type {(name: string, detail?: string | number, second?: string | number) => string} */
export const say = (name, detail = "", second = "") =>
  app.kit.say(app.lang, name, `${detail}`, `${second}`);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} [type]
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${id}`);
  return /** @type {T} */ (found);
}

/** @type {(tag: string, classes: string, ...children: Child[]) => HTMLElement} */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/**
 * An element that follows the language switch.
 * @type {(tag: string, classes: string, message: string) => HTMLElement}
 */
export function saying(tag, classes, message) {
  const made = element(tag, classes, ...withCode(say(message)));
  made.dataset.say = message;
  return made;
}

/** @type {(label: string, onClick: () => void) => HTMLElement} */
export function button(label, onClick) {
  const made = element("button", "", label);
  made.onclick = onClick;
  return made;
}

/** @type {(id: string, label: string, onClick: () => void) => HTMLElement} */
export const actionButton = (id, label, onClick) =>
  Object.assign(button(label, onClick), { id, className: "primary" });

/** Text with `code` in it. @type {(text: string) => Child[]} */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/** A button that copies what `shown` holds. @param {HTMLElement} shown */
function copyButton(shown) {
  const made = saying("button", "copy", "kPageCopy");
  made.onclick = async () => {
    try {
      await navigator.clipboard.writeText(shown.textContent ?? "");
      made.textContent = say("kPageCopied");
    } catch {
      shown.closest("details")?.setAttribute("open", "");
      getSelection()?.selectAllChildren(shown);
      made.textContent = say("kPageCopyByHand");
    }
    setTimeout(() => (made.textContent = say("kPageCopy")), 2000);
  };
  return made;
}

/** Source text with line numbers. @param {string} source */
export function codeView(source) {
  const lines = source.match(/.*\n|.+/g) ?? [];
  const view = element("pre", "source", ...lines.map((line) => element("span", "", line)));
  view.tabIndex = 0;
  return view;
}

/**
 * Marks one line of a code view, or none, and scrolls the view to it.
 * @type {(view: HTMLElement, line: number) => void}
 */
export function markLine(view, line) {
  view.querySelector(".marked")?.classList.remove("marked");
  const marked = view.children[line - 1];
  if (!(marked instanceof HTMLElement)) return;
  marked.classList.add("marked");
  const top = marked.offsetTop - view.scrollTop;
  const spare = view.clientHeight - marked.offsetHeight; // a line that wraps is taller
  if (top < 20 || top > spare - 20) view.scrollTop = marked.offsetTop - spare / 2;
}

/** @type {(file: string, view: HTMLElement) => HTMLElement} */
export const fileBar = (file, view) =>
  element("p", "bar", element("code", "", file), copyButton(view));

/**
 * What is folded away until it is asked for.
 * @type {(message: string, ...children: Child[]) => HTMLElement}
 */
export const folded = (message, ...children) =>
  element("details", "", saying("summary", "", message), ...children);

/** @type {(label: string, text: string, canBeCopied?: boolean) => HTMLElement} */
export function literal(label, text, canBeCopied = true) {
  // A line may break only between rooms.
  const parts = text.replaceAll("], ", "], \n").split("\n");
  const code = element("code", "", ...parts.map((part) => element("span", "", part)));
  return element(
    "div",
    "literal",
    element("b", "", label),
    code,
    canBeCopied ? copyButton(code) : "",
  );
}
