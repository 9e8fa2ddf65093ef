// Finds the pattern that answers an error, and others by their words.
import { aside, badge, card, element, heading, pager, patternLink, problem, table } from "../draw.js";
import { diagnosis } from "../fixes.js";
import { pageNumber } from "../route.js";
import { MAX_QUERY_LENGTH, query, searchBox } from "../search.js";
import { ask } from "../server.js";

/**
 * @typedef {object} Results
 * @property {import("../fixes.js").Answer | null} answer
 * @property {import("../draw.js").Page<{id: string, cause: string, muted: boolean}>} patterns
 * @property {string[]} problems
 */

async function draw() {
  const q = query();
  /** @type {Results} */
  const { answer, patterns, problems } = await ask("patterns", { q, page: pageNumber() });
  const rows = patterns.rows.map((it) => [patternLink(it.id), [it.cause, it.muted ? badge("muted", "warning") : ""]]);
  const muted = patterns.rows[0]?.muted ? badge("muted, so no banner shows it", "warning") : "";
  const answered =
    answer && patterns.page === 1
      ? [
          card(element("h2", {}, "Answered by ", patternLink(answer.pattern), muted), ...diagnosis(answer)),
          heading("Matching patterns"),
        ]
      : [];
  const none = "No pattern answers that or has those words. `cyx patterns new` writes one.";
  return [
    ...problems.map((it) => problem(it, "This pattern is not in use. Correct the file, or delete it.")),
    q.length === MAX_QUERY_LENGTH ? aside(`Only the last ${MAX_QUERY_LENGTH} characters are searched.`) : "",
    ...answered,
    table(["Pattern", "Cause"], 1, rows, none),
    pager(patterns),
  ];
}

/**
 * @param {import("../app.js").Visit} visit
 * @returns {import("../app.js").View}
 */
export const patterns = ({ refresh }) => ({
  title: "Patterns",
  controls: [searchBox("Paste an error, or type words", refresh)],
  draw,
});
