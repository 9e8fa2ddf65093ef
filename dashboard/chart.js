// A figure, and its bar chart by day.
import { aside, card, element, heading } from "./draw.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * One bar for each day.
 * @param {{name: string, total: string, remark: string, format: (value: number) => string}} about
 * @param {[string, number][]} days
 */
export function chart({ name, total, remark, format }, days) {
  const top = Math.max(...days.map(([, value]) => value));
  const peak = `highest day: ${format(top)}`;
  const bars = shape("svg", {
    viewBox: `0 0 ${days.length} 1`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `${name} by day; ${peak}`,
  });
  const date = (/** @type {number} */ at) =>
    new Date(days.at(at)?.[0] ?? 0).toLocaleDateString([], { month: "short", day: "numeric" });
  days.forEach(([, value], at) => {
    const height = top ? value / top : 0;
    const bar = bars.appendChild(shape("rect", { x: at + 0.1, width: 0.8, y: 1 - height, height }));
    bar.appendChild(shape("title", {})).append(`${date(at)}: ${format(value)}`);
  });
  const axis = element(
    "div",
    { className: "axis" },
    ...[date(0), top ? peak : "", date(-1)].map((text) => element("span", {}, text)),
  );
  return card(heading(name), element("div", { className: "figure" }, total), aside(remark), bars, axis);
}
