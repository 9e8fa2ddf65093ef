// Talks to `cyx dashboard`, and tells the person when it has stopped or hangs.
import { prose } from "./draw.js";

const POLL_INTERVAL_MS = 1000;
/** A request that takes longer is reported, and still waited for. */
const SLOW_MS = 5000;
const STOPPED = "cyx has stopped, so this page no longer updates. Run `cyx dashboard` again, and open its new address.";
const HANGS =
  "cyx is not answering, so this page may be out of date. If you paused `cyx dashboard` with Ctrl-Z, type `fg`; otherwise restart it.";

const banner = /** @type {HTMLElement} */ (document.querySelector("#connection"));
let slowRequests = 0;
let hasStopped = false;
let notice = "";
let shown = "";

export class Stopped extends Error {}

function showTrouble() {
  const text = hasStopped ? STOPPED : slowRequests ? HANGS : notice;
  // A screen reader would read it out again.
  if (text === shown) return;
  shown = text;
  banner.replaceChildren(...(text ? prose(text) : []));
}

/**
 * @template Answer
 * @param {string} name
 * @param {Record<string, string>} query
 * @returns {Promise<Answer>}
 */
export async function ask(name, query = {}, method = "GET") {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    slowRequests += 1;
    showTrouble();
  }, SLOW_MS);
  const response = await fetch(`${name}?${new URLSearchParams(query)}`, { method }).catch(() => null);
  clearTimeout(timer);
  if (isSlow) slowRequests -= 1;
  // A dashboard that was started again on the same port has another token.
  hasStopped = !response || response.status === 403;
  showTrouble();
  if (!response || hasStopped) throw new Stopped("cyx has stopped");
  if (response.ok) return response.json();
  const failure = await response.json().catch(() => ({ error: response.statusText }));
  throw new Error(failure.error);
}

/**
 * Each second while the page is visible, calls `tick` with whether anything that cyx stores has changed.
 * @param {(hasChanged: boolean) => Promise<void>} tick
 */
export async function watch(tick) {
  let version = -1;
  for (;;) {
    /** @type {{version: number, notice: string | null} | null} */
    const status = document.hidden ? null : await ask("status").catch(() => null);
    if (status) {
      notice = status.notice ? `${status.notice}. There is nothing that you need to do.` : "";
      showTrouble();
      await tick(status.version !== version);
      version = status.version;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}
