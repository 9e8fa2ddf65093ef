// Uses the dashboard in headless Chromium, by keyboard, and prints each page's text.
// The argument is {url, live, shots}: `live` is a command that makes an event, and `shots` a folder for screenshots.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const { url, live, shots } = JSON.parse(process.argv[2]);
// Where there is no Chromium, Playwright finds Chrome, on macOS too.
const executablePath = execSync("command -v chromium || true", { encoding: "utf8" }).trim();
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
page.setDefaultTimeout(80_000);
const seen = { trouble: [] };
page.on("console", (message) => message.type() === "error" && seen.trouble.push(message.text()));
page.on("pageerror", (error) => seen.trouble.push(error.message));
page.on("request", (request) => request.url().startsWith(url) || seen.trouble.push(request.url()));
page.on("dialog", (dialog) => (dialog.type() === "confirm" || seen.trouble.push(dialog.message())) && dialog.accept());

async function visit(name) {
  await page.getByRole("link", { name }).press("Enter");
  await page.getByRole("heading", { name, level: 1 }).waitFor();
  await page.locator("main > div > *").first().waitFor({ state: "attached" });
}

await page.goto(url);
for (const name of ["Overview", "Activity", "Patterns", "Pending", "Memory", "State"]) {
  await visit(name);
  seen[name] = await page.locator("main").innerText();
  if (await page.locator("main img, main script, main b").count()) seen.trouble.push(`markup in ${name}`);
  const squeezed = (cells) => cells.some((cell) => cell.getClientRects().length > 1);
  if (await page.locator("td:not(.wide) code").evaluateAll(squeezed)) seen.trouble.push(`a broken name in ${name}`);
  for (const colorScheme of shots ? ["light", "dark"] : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${shots}/${name}-${colorScheme}.png` });
  }
}
if (live) {
  await visit("Activity");
  execSync(live, { stdio: "ignore" });
  await page.getByText("test/retry").waitFor();
  await visit("Patterns");
  await page.getByRole("searchbox").fill("made-up cable");
  await page.waitForFunction(() => document.querySelectorAll("tbody tr").length === 1);
  seen.found = await page.locator("tbody").innerText();
  for (const [name, button, outcome] of [
    ["Pending", "Approve", "is in use"],
    ["Pending", "Reject", "is rejected"],
    ["Memory", "Forget m1", "is erased"],
  ]) {
    await visit(name);
    await page.getByRole("button", { name: button }).first().press("Enter");
    await page.getByRole("status").getByText(outcome).waitFor();
    await visit("State");
  }
}
await browser.close();
console.log(JSON.stringify(seen));
