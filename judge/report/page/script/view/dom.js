// Makes elements. Text only ever enters the page as text nodes.

/** @typedef {Record<string, string | number>} Attributes */

const COLOURS = 8;
/** Each fits a square from -4 to 4. There is one fewer than of colours, so pairs repeat late. */
const SHAPES = [
  "M-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0",
  "M-3.2-3.2h6.4v6.4h-6.4z",
  "M0-3.8L4 3.4h-8z",
  "M0-4.2L4.2 0L0 4.2L-4.2 0z",
  "M-1.3-4h2.6v2.7H4v2.6H1.3V4h-2.6V1.3H-4v-2.6h2.7z",
  "M0 3.8L4-3.4h-8z",
  "M-3.6-3.6h7.2L-3.6 3.6h7.2z",
];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {number} look */
export const colourOf = (look) => `look-${look % COLOURS}`;

/** @param {number} look */
export const outlineOf = (look) => SHAPES[look % SHAPES.length];

/**
 * A variable's shape in its colour, to stand beside its name.
 * @param {number} [look] With none, it only takes up the room.
 */
export function symbol(look) {
  const shape =
    look === undefined
      ? []
      : [svg("path", { class: `shape ${colourOf(look)}`, d: outlineOf(look) })];
  return svg("svg", { class: "symbol", viewBox: "-5 -5 10 10", "aria-hidden": "true" }, ...shape);
}

/**
 * Scrolls a panel, and never the whole page, to show something in it.
 * @param {HTMLElement} panel
 * @param {Element} element
 */
export function reveal(panel, element, isAcrossToo = false) {
  const [outer, inner] = [panel.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = Math.min(24, outer.height / 8);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    panel.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (isAcrossToo && (inner.left < outer.left || inner.right > outer.right)) {
    panel.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en-US");
