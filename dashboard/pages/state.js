// Where the agent's work stood after each turn.
import { aside, card, element, empty, heading, pager, when } from "../draw.js";
import { pageNumber } from "../route.js";
import { query, searchBox } from "../search.js";
import { ask } from "../server.js";

/** @typedef {{commit: {hash: string, time: string, trigger: string}, parts: [string, string][]}} State */

/** @param {State} state */
function shown({ commit, parts }) {
  const pairs = parts.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]);
  return card(heading(when(commit.time)), aside(`${commit.hash}, ${commit.trigger}`), element("dl", {}, ...pairs));
}

async function draw() {
  const q = query();
  /** @type {import("../draw.js").Page<State>} */
  const page = await ask("states", { q, page: pageNumber() });
  if (page.total) return [...page.rows.map(shown), pager(page)];
  return [empty(q ? "No state has those words." : "This project has no state yet. Each turn of `cyx ask` saves one.")];
}

/**
 * @param {import("../app.js").Visit} visit
 * @returns {import("../app.js").View}
 */
export const state = ({ refresh }) => ({
  title: "State",
  controls: [searchBox("Search by words or a hash", refresh)],
  draw,
});
