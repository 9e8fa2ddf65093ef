// The events of `cyx audit`, each as a sentence.
import { code, link, pager, table, when } from "../draw.js";
import { address, pageNumber } from "../route.js";
import { ask } from "../server.js";

/**
 * @typedef {{to: "pattern" | "error" | "rule" | "decisions" | "memory" | "state", key?: string}} Link
 * @typedef {{text: string, is_code: boolean, link: Link | null}} Part
 * @typedef {{time: string, sentence: Part[]}} Row
 */

/** @param {Link} link */
function addressOf({ to, key = "" }) {
  if (to === "pattern") return address("pattern", { id: key });
  if (to === "error") return address("patterns", { q: key });
  if (to === "rule") return address("memory", { q: key });
  return address(to);
}

/** @param {Part} part */
function shown(part) {
  const text = part.is_code ? code(part.text) : part.text;
  return part.link ? link(addressOf(part.link), text) : text;
}

/** @returns {import("../app.js").View} */
export function activity() {
  async function draw() {
    /** @type {import("../draw.js").Page<Row>} */
    const page = await ask("events", { page: pageNumber() });
    const rows = page.rows.map((row) => [when(row.time), row.sentence.map(shown)]);
    const none = "Nothing has happened yet. Failures in `cyx shell` show here as they come.";
    return [table(["When", "Event"], 1, rows, none), pager(page)];
  }
  return { title: "Activity", draw };
}
