// The parts that pages are made of. Text is only ever appended as text, so nothing that is stored can become markup.
import { address, here } from "./route.js";

/** @typedef {Node | string} Part */
/**
 * @template Row
 * @typedef {{rows: Row[], page: number, size: number, total: number}} Page
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Part[]} parts
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...parts) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...parts);
  return made;
}

/** @param {Part[]} parts */
export const card = (...parts) => element("section", { className: "card" }, ...parts);

/** @param {string} text */
export const heading = (text) => element("h2", {}, text);

/** @param {string} text */
export const aside = (text) => element("div", { className: "dim" }, text);

/** @param {string} text */
export const code = (text) => element("code", {}, text);

/**
 * Words between backticks become code.
 * @param {string} text
 */
export const prose = (text) => text.split("`").map((part, at) => (at % 2 ? code(part) : part));

/** @param {string} text */
export const empty = (text) => card(...prose(text));

/**
 * @param {string} href
 * @param {Part[]} parts
 */
export const link = (href, ...parts) => element("a", { href }, ...parts);

/** @param {string} id */
export const patternLink = (id) => link(address("pattern", { id }), code(id));

/**
 * @param {string} text
 * @param {"" | "good" | "warning" | "danger"} tone
 */
export const badge = (text, tone = "") => element("span", { className: `badge ${tone}` }, text);

/**
 * @param {string} what went wrong
 * @param {string} step what to do about it
 */
export const problem = (what, step) =>
  element("section", { className: "card problem" }, element("p", {}, what), element("p", {}, ...prose(step)));

/**
 * It ignores the second click of a double click, and a key that is held down, since another button may have taken its
 * place by then.
 * @param {string} label
 * @param {string} subject completes the label for a screen reader
 * @param {() => void} act
 * @param {Partial<HTMLButtonElement>} properties
 */
export const button = (label, subject, act, properties = {}) =>
  element(
    "button",
    {
      type: "button",
      ariaLabel: `${label} ${subject}`,
      onclick: (event) => event.detail < 2 && act(),
      onkeydown: (event) => void (event.repeat && event.key === "Enter" && event.preventDefault()),
      ...properties,
    },
    label,
  );

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count.toLocaleString()} ${thing}${count === 1 ? "" : "s"}`;

/**
 * In a narrow window the cells are stacked, each with its column's name.
 * @param {string[]} names
 * @param {number} wide the column that takes the room that is left
 * @param {(Part | Part[])[][]} rows
 * @param {string} otherwise what to say if there are none
 */
export function table(names, wide, rows, otherwise) {
  if (!rows.length) return empty(otherwise);
  const head = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)));
  const cell = (/** @type {Part | Part[]} */ parts, /** @type {number} */ at) =>
    element(
      "td",
      { className: at === wide ? "wide" : "" },
      element("span", { className: "label" }, names[at]),
      element("span", {}, ...[parts].flat()),
    );
  const id = `table-${names.join("-")}`.toLowerCase();
  const body = element("tbody", { id: `${id}-rows` }, ...rows.map((row) => element("tr", {}, ...row.map(cell))));
  return element("table", { id }, element("thead", {}, head), body);
}

/**
 * Says which rows are shown, and links to the others.
 * @param {Page<unknown>} page
 */
export function pager({ rows, page, size, total }) {
  if (total <= size) return "";
  const first = (page - 1) * size + 1;
  const last = first + rows.length - 1;
  return element(
    "nav",
    { className: "pager", ariaLabel: "Results" },
    aside(`${first.toLocaleString()}–${last.toLocaleString()} of ${total.toLocaleString()}`),
    page > 1 ? link(here({ page: String(page - 1) }), "Previous") : "",
    last < total ? link(here({ page: String(page + 1) }), "Next") : "",
  );
}
