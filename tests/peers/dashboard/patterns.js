// Searching the patterns, and reading one.
import assert from "node:assert/strict";

export default async ({ page, main, url, visit, see, cyx }) => {
  await page.goto(url);
  await visit("Patterns");
  const box = page.getByRole("searchbox");
  const ids = () => main.locator("tbody a").allInnerTexts();

  await box.fill("ModuleNotFoundError: No module named 'yaml9'");
  await see("Answered by python/module-missing");
  assert.match(await main.locator(".fixes").innerText(), /install yaml9/);
  assert.equal((await ids())[0], "python/module-missing");

  // The pattern's regex is anchored to a line.
  await box.fill("$ fail widget gear\nStarting up\nmade-up error: widget gear");
  await see("Widget gear is broken.");
  assert.match(await main.locator(".fixes").innerText(), /touch gear.*safe[\s\S]*touch third.*destructive/);
  await box.fill("zzzz qqqq");
  await see("No pattern answers that");
  assert.deepEqual(JSON.parse(cyx("audit", "--json")).events, []);

  await box.fill("docker");
  await see(/^1–50 of/);
  const first = await ids();
  await main.getByRole("link", { name: "Next" }).click();
  await see(/^51–100 of/);
  const second = await ids();
  const ranked = JSON.parse(cyx("patterns", "search", "docker", "--json")).patterns.map((it) => it.id);
  assert.deepEqual([...first, ...second], ranked.slice(0, 100));

  const last = main.locator("tbody a").last();
  await last.scrollIntoViewIfNeeded();
  // The page hears of a scroll with the next frame.
  const scrolled = await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))));
  assert.ok(scrolled > 0);
  await last.click();
  await page.getByRole("heading", { name: "Source" }).waitFor();
  await page.goBack();
  await see(/^51–100 of/);
  assert.deepEqual([await box.inputValue(), await page.evaluate(() => scrollY)], ["docker", scrolled]);

  await box.fill("push no upstream");
  await main.getByRole("link", { name: "git/push-no-upstream", exact: true }).click();
  await page.getByRole("heading", { name: "Source" }).waitFor();
  const [readable, source] = (await main.innerText()).split("\nSource\n");
  assert.match(readable, /In use[\s\S]*is proved with git[\s\S]*\$ git push\nfatal: [\s\S]*git push .*origin/);
  assert.match(await main.locator(".fixes .badge").first().innerText(), /^(safe|system)$/);
  assert.doesNotMatch(readable, /\{\{|\(\?</);
  assert.match(source, /when:/);
  cyx("mute", "git/push-no-upstream");
  await see("cyx mute --undo git/push-no-upstream");
};
