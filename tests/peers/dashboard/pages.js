// What each page says of a home that has been used.
import assert from "node:assert/strict";

export default async ({ page, main, url, visit, see, cyx }) => {
  await page.goto(url);
  const seen = {};
  for (const name of ["Overview", "Activity", "Patterns", "Pending", "Memory", "State"]) {
    seen[name] = await visit(name);
    assert.equal(await main.locator("img, script, b").count(), 0, `markup in ${name}`);
    await page.setViewportSize({ width: 360, height: 700 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, `${name} is too wide`);
    await page.setViewportSize({ width: 1100, height: 800 });
  }
  assert.match(seen.Overview, /<b>unsolved/);
  assert.match(seen.Pending, /<img src=x onerror=alert\(1\)>/);
  assert.match(seen.Memory, /<img src=x onerror=alert\(1\)>/);

  const squeezed = (text) => text.replaceAll(/\s+/g, " ").trim();
  const report = cyx("report").split("\n").slice(1).map(squeezed);
  assert.ok(report.includes("Worked 1 of 1 taken (100%)"));
  for (const line of report) assert.ok(squeezed(seen.Overview).includes(line), `Overview lacks "${line}"`);

  assert.doesNotMatch(seen.Activity, /(pattern|correction|lesson|fix)\.[a-z]|\bm2\b/);
  assert.match(seen.Activity, /The fix from test\/widget was run, and worked\./);
  assert.match(seen.Activity, /cyx learned that acme grow && acme put fixes zork: no room is left/);
  await visit("Activity");
  await main.getByRole("link", { name: "test/widget" }).first().click();
  await see("Taken 1 time, and worked 1 time.");
  await page.goBack();
  await see("You gave the agent the rule “Use pnpm, not npm”.");
  await main.getByRole("link", { name: "Use pnpm, not npm" }).click();
  await main.getByRole("button", { name: "Forget m2" }).waitFor();

  await page.setViewportSize({ width: 360, height: 700 });
  assert.match(await main.locator("tbody tr").innerText(), /Rule\s+Use pnpm, not npm\s+Strength\s+1/);
};
