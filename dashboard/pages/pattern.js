// One pattern: what it does to its examples, and last its source.
import { badge, card, counted, element, heading, link, prose } from "../draw.js";
import { example } from "../fixes.js";
import { address, parameter } from "../route.js";
import { ask } from "../server.js";

/**
 * @typedef {object} Details
 * @property {string} cause
 * @property {boolean} muted
 * @property {string} source
 * @property {string[]} proved
 * @property {number} taken
 * @property {number} worked
 * @property {import("../fixes.js").Example[]} examples
 * @property {string} yaml
 */

/**
 * @param {string} id
 * @param {Details} details
 */
function facts(id, { muted, source, proved, taken, worked }) {
  /** @type {[string, ...import("../draw.js").Part[]][]} */
  const rows = [
    muted
      ? ["Status", badge("muted", "warning"), ...prose(` \`cyx mute --undo ${id}\` brings it back.`)]
      : ["Status", ...prose(`In use. \`cyx mute ${id}\` silences it.`)],
    ["Proof", proved.join(" ") || "Not proved: no test runs its fix with the real tool."],
    ["Your record", taken ? `Taken ${counted(taken, "time")}, and worked ${counted(worked, "time")}.` : "Never taken."],
    ["From", source],
  ];
  const pairs = rows.flatMap(([term, ...value]) => [element("dt", {}, term), element("dd", {}, ...value)]);
  return element("dl", {}, ...pairs);
}

/** @returns {import("../app.js").View} */
export function pattern() {
  const id = parameter("id");
  async function draw() {
    /** @type {Details | null} */
    const details = await ask("pattern", { id });
    if (!details) {
      const places = [link(address("pending"), "pending"), ", or ", link(address("decisions"), "rejected or retired")];
      return [card("No such pattern is in use here. A learned one may be ", ...places, ".")];
    }
    const { cause, examples, yaml } = details;
    return [
      card(element("p", { className: "cause" }, cause), facts(id, details)),
      heading("Examples"),
      ...(examples.length ? examples.map((it) => card(...example(it, id))) : [card("It has none.")]),
      heading("Source"),
      element("pre", { className: "card" }, yaml),
    ];
  }
  return { title: id, tab: "patterns", draw };
}
