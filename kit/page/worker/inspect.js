// Turns the arguments of console.log into text, much as Node does.

const LINE_WIDTH = 72;
const DEEPEST_SHOWN = 2;

/** @type {(opening: string, items: string[], closing: string) => string} */
function bracketed(opening, items, closing) {
  if (items.length === 0) return opening + closing;
  const line = `${opening} ${items.join(", ")} ${closing}`;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return `${opening}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${closing}`;
}

/** @type {(value: object, show: (inner: unknown) => string) => string} */
function inspectContainer(value, show) {
  const type = value.constructor?.name ?? "Object";
  if (Array.isArray(value)) {
    const items = Array.from(value, (item, index) => (index in value ? show(item) : "<empty>"));
    return bracketed("[", items, "]");
  }
  if (ArrayBuffer.isView(value)) {
    const items = Object.values(value).map(show);
    return bracketed(`${type}(${items.length}) [`, items, "]");
  }
  if (value instanceof Set) return bracketed(`Set(${value.size}) {`, [...value].map(show), "}");
  if (value instanceof Map) {
    const pairs = [...value].map(([key, item]) => `${show(key)} => ${show(item)}`);
    return bracketed(`Map(${value.size}) {`, pairs, "}");
  }
  const fields = Object.entries(value).map(([key, item]) => {
    return `${/^[A-Za-z_]\w*$/.test(key) ? key : show(key)}: ${show(item)}`;
  });
  return bracketed(type === "Object" ? "{" : `${type} {`, fields, "}");
}

/** @type {(value: unknown, outer: object[]) => string} */
function inspect(value, outer) {
  if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (outer.includes(value)) return "[Circular]";
  if (outer.length > DEEPEST_SHOWN) return `[${value.constructor?.name ?? "Object"}]`;
  return inspectContainer(value, (inner) => inspect(inner, [...outer, value]));
}

/** @param {unknown[]} values */
export function formatLikeNode(values) {
  /** @param {unknown} value */
  const show = (value) => (typeof value === "string" ? value : inspect(value, []));
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (mark) =>
    rest.length > 0 ? show(rest.shift()) : mark,
  );
  return [filled, ...rest.map(show)].join(" ");
}
