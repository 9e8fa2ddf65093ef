// A new user's pages.
import assert from "node:assert/strict";

export default async ({ page, url, visit }) => {
  await page.goto(url);
  const hints = {
    Overview: /cyx shell/,
    Activity: /as they come/,
    Pending: /Nothing waits/,
    Memory: /cyx memory add/,
    State: /cyx ask/,
  };
  for (const [name, hint] of Object.entries(hints)) assert.match(await visit(name), hint);
};
