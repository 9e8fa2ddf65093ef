// The agent's rules and facts for this project.
import { aside, badge, button, heading, pager, problem, table } from "../draw.js";
import { pageNumber } from "../route.js";
import { query, searchBox } from "../search.js";
import { ask } from "../server.js";

/**
 * @typedef {{id: string, text: string, type: string, source: string, project: string | null, strength: number, promoted: boolean}} Memory
 * @typedef {{project: string, rules: Memory[], facts: import("../draw.js").Page<Memory>, problems: string[]}} Found
 */

/** @param {Memory} memory */
const described = ({ text, project, source }) => [
  text,
  project ? "" : badge("every project"),
  source === "shared" ? badge("team") : "",
  source === "agent" ? badge("unconfirmed", "warning") : "",
];

/**
 * What forgetting it reaches, as a question and as an outcome.
 * @param {Memory} memory
 */
function reach({ project, source }) {
  if (source === "shared")
    return [
      "This is in your team's file under .cyx/memory/. Remove it from that file, for everyone once you commit it?",
      "Erased, also from the team's file under .cyx/memory/. Commit that change to share it.",
    ];
  if (!project) return ["This applies in every project. Erase it everywhere, for good?", "Erased from every project."];
  return ["Erase this from this project's memory, for good?", "Erased from this project."];
}

/**
 * @param {import("../app.js").Visit} visit
 * @returns {import("../app.js").View}
 */
export function memory({ refresh, say, main }) {
  /** @param {Memory} it */
  const forget = (it) =>
    button("Forget", it.id, async () => {
      const [question, done] = reach(it);
      if (!confirm(`${question}\n\n${it.text}`)) return;
      main.focus({ preventScroll: true });
      const outcome = await ask("forget", { id: it.id }, "POST").then(
        () => done,
        (error) => error.message,
      );
      await refresh();
      say(outcome);
    });

  async function draw() {
    const q = query();
    /** @type {Found} */
    const { project, rules, facts, problems } = await ask("memories", { q, page: pageNumber() });
    const none = (/** @type {string} */ hint) => (q ? "None matches." : `None yet. ${hint}`);
    return [
      aside(`What the agent remembers in ${project}`),
      ...problems.map((it) =>
        problem(it, "The agent does not get this from the team's file. Correct it in an editor."),
      ),
      heading("Rules"),
      table(
        ["Rule", "Strength", ""],
        0,
        rules.map((it) => [described(it), `${it.strength}${it.promoted ? ", in every prompt" : ""}`, forget(it)]),
        none("`cyx memory correct RULE` gives the agent one."),
      ),
      heading("Facts"),
      table(
        ["Fact", "Type", ""],
        0,
        facts.rows.map((it) => [described(it), it.type, forget(it)]),
        none("`cyx memory add TEXT` keeps one."),
      ),
      pager(facts),
    ];
  }
  return { title: "Memory", controls: [searchBox("Search rules and facts", refresh)], draw };
}
