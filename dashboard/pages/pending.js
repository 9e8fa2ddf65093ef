// Approving and rejecting learned patterns.
//
// While the page is open, a card never moves, goes or changes its pattern by itself. So whatever a click or a key lands
// on is what the person has been reading.
import { aside, badge, button, code, element, empty, pager, patternLink, problem, table, when } from "../draw.js";
import { example, warnings } from "../fixes.js";
import { address, pageNumber } from "../route.js";
import { ask } from "../server.js";

/**
 * @typedef {import("../app.js").Visit} Visit
 * @typedef {import("../app.js").View} View
 * @typedef {object} Card
 * @property {string} id
 * @property {string} fingerprint
 * @property {import("../fixes.js").Example[]} examples
 * @property {import("../fixes.js").Fix[]} templates
 * @property {boolean} is_destructive
 * @property {boolean} vouches
 * @property {boolean} is_refinement
 * @property {string} yaml
 * @typedef {{pending: Card[], decided: Record<string, string>, problems: string[]}} Review
 * @typedef {{id: string, fingerprint: string, stage: string, time: string, cause: string, fixes: string[]}} Decision
 */

/** @type {Record<string, string>} */
const STAGES = { approved: "Approved", rejected: "Rejected", retired: "Retired" };

/** @param {string} current */
function tabs(current) {
  const tab = (/** @type {string} */ name, /** @type {string} */ text) =>
    element("a", { href: address(name), ariaCurrent: name === current ? "true" : null }, text);
  return element("nav", { ariaLabel: "Review" }, tab("pending", "Waiting"), tab("decisions", "Past decisions"));
}

/**
 * @param {Visit} visit
 * @param {"approve" | "reject" | "undo"} action
 * @param {{id: string, fingerprint: string, stage?: string}} about
 */
async function send({ say, refresh, main }, action, { id, fingerprint, stage = "" }) {
  // Off the button at once, so that a second Enter does nothing.
  (document.getElementById(`card-${id}`) ?? main).focus({ preventScroll: true });
  const done = { approve: "is in use", reject: "is rejected", undo: "is pending again" }[action];
  const outcome = await ask(action, { id, fingerprint, stage }, "POST").then(
    () => `${id} ${done}.`,
    (error) => `Nothing was done: ${error.message}.`,
  );
  await refresh();
  say(outcome);
}

/** @param {Card} card */
function description({ id, examples, templates, is_destructive, vouches, is_refinement, yaml }) {
  const template = (/** @type {import("../fixes.js").Fix} */ fix) =>
    element("li", {}, fix.command === null ? (fix.note ?? "") : code(fix.command), ...warnings(fix));
  return [
    element("h2", {}, id, is_destructive ? badge("destructive", "danger") : ""),
    is_destructive ? element("p", { className: "danger" }, "Its fix may lose work or weaken security.") : "",
    is_refinement ? aside("It would replace the version that you approved earlier.") : "",
    ...examples.flatMap((it) => example(it, id)),
    element("h3", {}, "For any such failure, it suggests"),
    element("ul", { className: "fixes" }, ...templates.map(template)),
    aside("{{ command }} is the command that failed. Other values in braces are taken from it or from its error."),
    vouches ? aside("Approving it marks the fix as safe, though it runs a program that cyx does not know.") : "",
    element("details", { id: `source-${id}` }, element("summary", {}, "Source"), element("pre", {}, yaml)),
  ];
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function pending(visit) {
  /** @type {Map<string, Card>} Each pattern as it was first shown. */
  const shown = new Map();

  /**
   * @param {Card} card
   * @param {Review} review
   */
  function actions(card, review) {
    const { id, fingerprint } = card;
    const now = review.pending.find((it) => it.id === id);
    const isWaiting = now?.fingerprint === fingerprint;
    const stage = isWaiting ? undefined : review.decided[fingerprint];
    // With the fingerprint as its value, a button is never kept for another version.
    const properties = { disabled: !isWaiting, value: fingerprint };
    const buttons = [
      button("Approve", id, () => send(visit, "approve", card), {
        ...properties,
        className: card.is_destructive ? "danger" : "",
      }),
      button("Reject", id, () => send(visit, "reject", card), properties),
    ];
    return [...buttons, element("span", { className: "outcome" }, ...(isWaiting ? [] : outcome(card, now, stage)))];
  }

  /**
   * For a card that no longer waits as it is shown.
   * @param {Card} card
   * @param {Card | undefined} now the version that waits
   * @param {string | undefined} stage
   */
  function outcome(card, now, stage) {
    const { id, fingerprint } = card;
    if (now && !stage) return [badge("Changed", "warning"), showButton(now)];
    if (!stage) return [badge("No longer pending")];
    const undo = button("Undo", id, () => send(visit, "undo", { ...card, stage }), { value: stage + fingerprint });
    return [badge(STAGES[stage], stage === "approved" ? "good" : ""), now ? showButton(now) : undo];
  }

  /** @param {Card} now */
  function showButton(now) {
    const show = () => {
      document.getElementById(`card-${now.id}`)?.focus({ preventScroll: true });
      shown.set(now.id, now);
      visit.refresh();
    };
    return button("Show new version", now.id, show, { value: now.fingerprint });
  }

  async function draw() {
    /** @type {Review} */
    const review = await ask("pending");
    for (const card of review.pending) if (!shown.has(card.id)) shown.set(card.id, card);
    const cards = [...shown.values()].map((card) =>
      element(
        "section",
        { id: `card-${card.id}`, className: "card", tabIndex: -1 },
        ...description(card),
        element("div", { id: `actions-${card.id}`, className: "actions" }, ...actions(card, review)),
      ),
    );
    const step = "This pattern cannot be reviewed. Correct the file in an editor, or delete it.";
    const parts = [...cards, ...review.problems.map((it) => problem(it, step))];
    const none = "Nothing waits for review. When you fix an unknown failure in `cyx shell`, its pattern comes here.";
    return parts.length ? parts : [empty(none)];
  }
  return { title: "Pending", controls: [tabs("pending")], draw };
}

/**
 * A page of its own, so that an Approve button never takes the place of an Undo.
 * @param {Visit} visit
 * @returns {View}
 */
export function decisions(visit) {
  /** @param {Decision} it */
  const row = (it) => [
    when(it.time),
    [
      it.stage === "approved" ? patternLink(it.id) : code(it.id),
      aside(it.cause),
      ...it.fixes.map((fix) => element("div", {}, code(fix))),
    ],
    badge(STAGES[it.stage], it.stage === "approved" ? "good" : ""),
    button("Undo", it.id, () => send(visit, "undo", it), { value: it.fingerprint }),
  ];
  async function draw() {
    /** @type {import("../draw.js").Page<Decision>} */
    const page = await ask("decisions", { page: pageNumber() });
    const none = "You have not approved or rejected a pattern yet.";
    return [table(["When", "Pattern", "Decision", ""], 1, page.rows.map(row), none), pager(page)];
  }
  return { title: "Pending", tab: "pending", controls: [tabs("decisions")], draw };
}
