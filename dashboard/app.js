// Shows the page that the address names, and keeps it up to date.
import { element, problem } from "./draw.js";
import { activity } from "./pages/activity.js";
import { memory } from "./pages/memory.js";
import { overview } from "./pages/overview.js";
import { pattern } from "./pages/pattern.js";
import { patterns } from "./pages/patterns.js";
import { decisions, pending } from "./pages/pending.js";
import { state } from "./pages/state.js";
import { route } from "./route.js";
import { Stopped, watch } from "./server.js";
import { update } from "./update.js";

/**
 * @typedef {import("./draw.js").Part} Part
 * @typedef {object} Visit what a page may do while it is shown
 * @property {() => Promise<void>} refresh
 * @property {(text: string) => void} say
 * @property {HTMLElement} main
 * @typedef {{title: string, tab?: string, controls?: Part[], draw: () => Promise<Part[]>}} View
 */

/** @type {Record<string, (visit: Visit) => View>} */
const PAGES = { overview, activity, patterns, pattern, pending, decisions, memory, state };

const MESSAGE_MS = 12_000;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
/** By history entry. The browser would restore them before the content is there. */
const scrollPositions = new Map();

/** @type {{view: View, content: HTMLElement, scrollTo?: number}} */
let shown;
let latestRequest = 0;
let hasFailed = false;

async function refresh() {
  const request = ++latestRequest;
  const { view, content } = shown;
  const drawn = await view.draw().catch((/** @type {Error} */ error) => error);
  // A slow answer must not replace a later one.
  if (request !== latestRequest) return;
  hasFailed = drawn instanceof Error;
  content.ariaBusy = "false";
  // What was shown last stays, under the message.
  if (drawn instanceof Stopped) return;
  const parts =
    drawn instanceof Error
      ? [problem(drawn.message, "This page keeps trying. If the trouble lasts, run `cyx doctor`.")]
      : drawn;
  update(content, [...element("div", {}, ...parts).childNodes]);
  if (shown.scrollTo) scrollTo(0, shown.scrollTo);
  shown.scrollTo = undefined;
}

/** @param {string} text */
function say(text) {
  status.replaceChildren(text);
  for (const fading of status.getAnimations()) fading.cancel();
  status.animate({ opacity: 0 }, { delay: MESSAGE_MS, duration: 500, fill: "forwards" });
}

function navigate() {
  if (!history.state) history.replaceState(crypto.randomUUID(), "");
  const name = Object.hasOwn(PAGES, route().name) ? route().name : "overview";
  const view = PAGES[name]({ refresh, main, say });
  for (const link of document.querySelectorAll("header a"))
    link.ariaCurrent = link.getAttribute("href") === `#${view.tab ?? name}` ? "page" : null;
  document.title = `${view.title} · cyx`;
  status.replaceChildren();
  shown = { view, content: element("div", { ariaBusy: "true" }), scrollTo: scrollPositions.get(history.state) };
  const hadFocus = main.contains(document.activeElement);
  main.replaceChildren(element("h1", {}, view.title), ...(view.controls ?? []), shown.content);
  if (hadFocus) main.focus({ preventScroll: true });
  refresh();
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => shown.content.ariaBusy === "false" && scrollPositions.set(history.state, scrollY));
addEventListener("hashchange", navigate);
navigate();

let today = new Date().toDateString();
watch(async (hasChanged) => {
  const isNewDay = today !== new Date().toDateString();
  today = new Date().toDateString();
  if (hasChanged || hasFailed || isNewDay) await refresh();
});
