// Runs one scenario of dashboard/ in headless Chromium. A failed assertion ends it with a status of 1, and what the
// page must never do (throw, load from elsewhere, open an alert) is printed as {trouble}.
// The argument is {url, scenario, server}, where `server` is the dashboard's process id.
import { execFileSync, execSync } from "node:child_process";
import { chromium } from "playwright-core";

const { url, scenario, server } = JSON.parse(process.argv[2]);
// Where there is no Chromium, Playwright finds Chrome, on macOS too.
const executablePath = execSync("command -v chromium || true", { encoding: "utf8" }).trim();
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const page = await browser.newPage({
  viewport: { width: 1100, height: 800 },
  locale: "en-US",
  timezoneId: "America/New_York",
});
page.setDefaultTimeout(80_000);

const trouble = [];
const questions = [];
// A scenario may stop the server, or make it refuse a request.
const isFault = (message) => message.type() === "error" && !message.text().startsWith("Failed to load resource");
page.on("console", (message) => isFault(message) && trouble.push(message.text()));
page.on("pageerror", (error) => trouble.push(error.message));
page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
page.on("dialog", (dialog) => {
  (dialog.type() === "confirm" ? questions : trouble).push(dialog.message());
  dialog.accept();
});

const main = page.locator("main");

/** Opens a page by keyboard, and returns its text. */
async function visit(name) {
  await page.locator("header").getByRole("link", { name }).press("Enter");
  await page.getByRole("heading", { name, level: 1 }).waitFor();
  await page.locator("main > [aria-busy=false]").waitFor();
  return main.innerText();
}

/** Waits until the page shows this text. */
const see = (text, within = main) => within.getByText(text).first().waitFor();

const cyx = (...args) => execFileSync("cyx", args, { encoding: "utf8", stdio: "pipe" });

try {
  const { default: run } = await import(`./dashboard/${scenario}.js`);
  await run({ page, main, url, server, questions, visit, see, cyx });
} catch (error) {
  console.error(await page.locator("body").innerText(), trouble);
  throw error;
} finally {
  await browser.close();
}
console.log(JSON.stringify({ trouble }));
