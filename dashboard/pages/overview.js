// The figures of `cyx report`, with charts by calendar day.
import { chart } from "../chart.js";
import { aside, card, code, counted, element, empty, heading, link, patternLink, prose } from "../draw.js";
import { address, parameter } from "../route.js";
import { ask } from "../server.js";

/**
 * @typedef {{start: string, matches: number, misses: number, fixes_worked: number, tokens: number, cost_usd: number}} Day
 * @typedef {{heading: string, content: "figures" | "patterns" | "errors", rows: [string, string][]}} Section
 * @typedef {object} Report
 * @property {number} matches
 * @property {number} misses
 * @property {number} failures
 * @property {number} fixes_worked
 * @property {number} fixes_taken
 * @property {number} corrections
 * @property {unknown[]} unsolved
 * @property {{calls: number, input_tokens: number, output_tokens: number, cost_usd: number}} spent
 */

const PERIODS = ["7", "30", "90"];
const whole = (/** @type {number} */ value) => value.toLocaleString();
const dollars = (/** @type {number} */ value) => `$${value.toFixed(value < 1 ? 4 : 2)}`;

/**
 * The last midnights on this computer's clock, oldest first.
 * @param {number} count
 */
function dayStarts(count) {
  const now = new Date();
  const start = (/** @type {number} */ at) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - count + 1 + at);
  return Array.from({ length: count }, (_, at) => start(at).getTime());
}

/**
 * @param {Report} report
 * @param {Day[]} days
 */
function charts({ fixes_worked, fixes_taken, matches, failures, spent }, days) {
  /** @type {(name: string, total: number, remark: string, format: (value: number) => string, of: (day: Day) => number) => Node} */
  const figure = (name, total, remark, format, of) =>
    chart(
      { name, total: format(total), remark, format },
      days.map((day) => [day.start, of(day)]),
    );
  const fixes = [
    figure("Fixes that worked", fixes_worked, `of ${whole(fixes_taken)} taken`, whole, (day) => day.fixes_worked),
    figure("Failures", failures, `${whole(matches)} got a suggestion`, whole, (day) => day.matches + day.misses),
  ];
  const tokens = spent.input_tokens + spent.output_tokens;
  const spending = [
    figure("Tokens spent", tokens, `in ${counted(spent.calls, "call")}`, whole, (day) => day.tokens),
    figure("Cost", spent.cost_usd, "at the prices that are known", dollars, (day) => day.cost_usd),
  ];
  return [...fixes, ...(spent.calls ? spending : [])];
}

/** @param {Section} section */
function figures({ heading: name, content, rows }) {
  const search = (/** @type {string} */ error) => link(address("patterns", { q: error }), code(error));
  const show = { figures: String, patterns: patternLink, errors: search }[content];
  const pairs = rows.flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, show(value))]);
  return card(heading(name), element("dl", {}, ...pairs));
}

/**
 * Why there is no list of unsolved failures.
 * @param {Report} report
 */
function withoutUnsolved({ unsolved, failures, misses }) {
  if (unsolved.length || !failures) return "";
  const text = misses
    ? `${counted(misses, "failure")} got no suggestion, and you have solved each since.`
    : "Every failure got a suggestion.";
  return card(heading("Unsolved failures"), aside(text));
}

/** @returns {import("../app.js").View} */
export function overview() {
  const days = PERIODS.includes(parameter("days")) ? parameter("days") : "30";
  const periods = PERIODS.map((it) =>
    element("a", { href: address("overview", { days: it }), ariaCurrent: it === days ? "true" : null }, `${it} days`),
  );
  async function draw() {
    /** @type {{report: Report, sections: Section[], days: Day[]}} */
    const answer = await ask("overview", { days: dayStarts(Number(days)).join() });
    const { report, sections } = answer;
    if (!report.failures && !report.fixes_taken && !report.spent.calls && !report.corrections)
      return [empty("Nothing has failed in this period. Start `cyx shell`, and failures will show here.")];
    const cards = [...charts(report, answer.days), ...sections.map(figures), withoutUnsolved(report)];
    const hint = "A suggestion may be wrong. A fix counts as taken when you run it. `cyx mute ID` silences a pattern.";
    return [
      element("div", { id: "figures", className: "grid" }, ...cards),
      element("p", { className: "dim" }, ...prose(hint)),
    ];
  }
  return { title: "Overview", controls: [element("nav", { ariaLabel: "Period" }, ...periods)], draw };
}
