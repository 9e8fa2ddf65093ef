// The charts, around the night in which New York's clocks go forward. Each failure has been solved since.
import assert from "node:assert/strict";

export default async ({ page, url, visit }) => {
  await page.clock.setFixedTime("2026-03-09T16:00:00Z");
  await page.goto(url);
  const text = await visit("Overview");
  const bars = await page.locator('svg[aria-label^="Failures"] title').allTextContents();
  assert.deepEqual([bars.length, ...bars.slice(-4)], [30, "Mar 6: 0", "Mar 7: 1", "Mar 8: 2", "Mar 9: 1"]);
  assert.match(text, /4 failures got no suggestion, and you have solved each since/);
  assert.doesNotMatch(text, /Every failure/);
};
