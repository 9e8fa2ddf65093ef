// Searching memory and state, and forgetting. It starts with 70 facts about widgets and 120 states.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export default async ({ page, main, url, questions, visit, see, cyx }) => {
  const japanese = "本番環境のデータベースは毎晩三時にバックアップされます";
  cyx("memory", "add", "The database is PostgreSQL 16");
  cyx("memory", "add", japanese);
  cyx("memory", "add", "--shared", "--type=setup", "Releases go out on Tuesday");
  cyx("memory", "correct", "--global", "Never push to main");
  await page.goto(url);
  await visit("Memory");

  async function search(words) {
    const answered = page.waitForResponse((it) => new URL(it.url()).searchParams.get("q") === words);
    await page.getByRole("searchbox").fill(words);
    await answered;
  }
  /** Waits until the page has one of these parts, and that with this text. */
  async function only(selector, text) {
    const holds = ([selector, text]) => {
      const all = document.querySelectorAll(selector);
      return all.length === 1 && all[0].textContent.includes(text);
    };
    await page.waitForFunction(holds, [selector, text]);
  }

  await search("widget");
  await see("1–50 of 70");
  await main.getByRole("link", { name: "Next" }).click();
  await see("51–70 of 70");
  for (const [words, text] of [
    ["postgres", "PostgreSQL"],
    ["バックアップ", japanese],
    ["pos", "PostgreSQL"],
    ["本番", japanese],
  ]) {
    await search(words);
    await only("tbody tr", text);
  }

  for (const [words, question, outcome] of [
    ["Tuesday", /team's file under \.cyx\/memory/, "also from the team's file"],
    ["push", /every project/, "Erased from every project"],
    ["PostgreSQL", /this project's memory/, "Erased from this project"],
  ]) {
    await search(words);
    await only("tbody tr", words);
    await main.getByRole("button", { name: "Forget" }).press("Enter");
    await see(outcome, page.getByRole("status"));
    assert.match(questions.pop(), question);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "MAIN");
    assert.doesNotMatch(cyx("memory", "list"), new RegExp(words));
  }
  assert.doesNotMatch(readFileSync(".cyx/memory/setup.md", "utf8"), /Tuesday/);

  await visit("State");
  await see("1–50 of 120");
  await search("003abc");
  await only("main .card", "year y3 ");
  await search("postgres y119 move");
  await only("main .card", "119abcdef012");
};
