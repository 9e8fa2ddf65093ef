// A failure and its fixes, laid out as the terminal shows them.
import { aside, badge, code, element, patternLink } from "./draw.js";

/**
 * @typedef {object} Fix
 * @property {string | null} command
 * @property {string | null} note
 * @property {"safe" | "system" | "destructive"} risk
 * @property {string[]} labels
 * @property {string | null} proved
 * @typedef {{pattern: string, cause: string, fixes: Fix[]}} Answer
 * @typedef {{command: string, output: string, source: string | null, answer: Answer | null}} Example
 */

/** @type {Record<string, string>} */
const MEANINGS = {
  system: "Needs root, or changes something outside the project",
  destructive: "May lose work or weaken security",
  "unknown effects": "Runs a program that cyx does not know",
  guess: "Holds a name that cyx only takes to be the one you meant",
  "unverified name": "Installs a package whose name cyx cannot vouch for",
  "program's suggestion": "The program that failed proposed it",
};

/** @param {Fix} fix */
export const warnings = ({ labels }) =>
  labels.map((it) =>
    Object.assign(badge(it, it === "destructive" ? "danger" : "warning"), { title: MEANINGS[it] ?? "" }),
  );

/** @param {Fix} fix */
function item(fix) {
  const { command, note, risk, proved } = fix;
  if (command === null) return element("li", {}, note ?? "", badge("advice"));
  return element(
    "li",
    {},
    code(command),
    risk === "safe" ? badge("safe", "good") : "",
    ...warnings(fix),
    proved ? badge(`proved with ${proved}`) : "",
    note ? aside(note) : "",
  );
}

/**
 * @param {Answer} answer
 * @param {string} output a cause that only repeats it is left out
 */
export const diagnosis = ({ cause, fixes }, output = "") => [
  output.includes(cause) ? "" : element("p", { className: "cause" }, cause),
  element("ol", { className: "fixes" }, ...fixes.map(item)),
];

/**
 * @param {Example} example
 * @param {string} id of the pattern that it belongs to
 */
export function example({ command, output, source, answer }, id) {
  const other = answer && answer.pattern !== id && element("p", {}, patternLink(answer.pattern), " answers first:");
  return [
    element("pre", { className: "terminal" }, `$ ${command}\n${output}`),
    other || "",
    ...(answer ? diagnosis(answer, output) : [element("p", { className: "cause" }, "This example gets no fix.")]),
    source ? aside(`Example: ${source}`) : "",
  ];
}
