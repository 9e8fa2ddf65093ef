// The events of `cyx audit`, each as a sentence.
import { code, counted, link, pager, patternLink, table, when } from "../draw.js";
import { address, pageNumber } from "../route.js";
import { ask } from "../server.js";

/**
 * @typedef {import("../draw.js").Part} Part
 * @typedef {object} Event
 * @property {string} time
 * @property {string} type
 * @property {string} subject
 * @property {string} [command]
 * @property {string} [error]
 * @property {string} [remedy]
 * @property {string | null} [pattern]
 * @property {boolean} [worked]
 * @property {number} [input]
 * @property {number} [output]
 * @property {string} [purpose]
 * @property {number} [rules]
 * @typedef {{event: Event, rule: string | null}} Row
 */

/** @type {Record<string, string>} */
const PURPOSES = {
  mending: " to fix a failure",
  task: " for a task",
  compaction: " to shorten a conversation",
  memory: " to update memory",
};

/**
 * @param {Row} row
 * @returns {Part[]}
 */
function sentence({ event, rule }) {
  const { type, subject, command, error, pattern, input = 0, output = 0, rules } = event;
  const failed = command && command !== "unknown-command" ? code(command) : "A command";
  const theRule = rule
    ? ["the rule “", link(address("memory", { q: subject }), rule), "”"]
    : ["a rule that has since been forgotten"];
  switch (type) {
    case "pattern.match":
      return [failed, " failed, and ", patternLink(subject), " suggested a fix."];
    case "pattern.miss": {
      const text = error || subject;
      return [failed, " failed, and no pattern knew the error: ", link(address("patterns", { q: text }), code(text))];
    }
    case "pattern.retired":
      return [link(address("decisions"), code(subject)), " was retired, because its fix kept failing."];
    case "recall.hit":
      return ["cyx showed what had worked before for ", code(subject)];
    case "fix.taken":
      return ["The fix from ", patternLink(subject), ` was run, and ${event.worked ? "worked" : "did not help"}.`];
    case "lesson.learned": {
      const drafted = pattern ? [" Its pattern is ", patternLink(pattern), "."] : [];
      return ["cyx learned that ", code(event.remedy ?? ""), " fixes ", code(error || subject), ".", ...drafted];
    }
    case "model.call":
      return [code(subject), ` was called${PURPOSES[event.purpose ?? ""] ?? ""}: ${counted(input + output, "token")}.`];
    case "agent.turn":
      return [
        "The agent finished a ",
        link(address("state"), "turn"),
        rules ? ` under ${counted(rules, "rule")}.` : ".",
      ];
    case "memory.extraction":
      return error
        ? [`Memory could not be updated after a turn: ${error}`]
        : ["A turn was checked for facts to keep in ", link(address("memory"), "memory"), "."];
    case "correction.made":
      return ["You gave the agent ", ...theRule, "."];
    case "correction.drift":
      return ["The agent broke ", ...theRule, "."];
    default:
      return [`${type}: ${subject}`];
  }
}

/** @returns {import("../app.js").View} */
export function activity() {
  async function draw() {
    /** @type {import("../draw.js").Page<Row>} */
    const page = await ask("events", { page: pageNumber() });
    const rows = page.rows.map((row) => [when(row.event.time), sentence(row)]);
    const none = "Nothing has happened yet. Failures in `cyx shell` show here as they come.";
    return [table(["When", "Event"], 1, rows, none), pager(page)];
  }
  return { title: "Activity", draw };
}
