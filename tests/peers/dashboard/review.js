// Approving, rejecting and undoing. It starts with two patterns that a shell has learned.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const pattern = (name, run) => `
- id: learned/${name}
  when: {output: '^zork: ${name}$'}
  cause: It is ${name}.
  fixes: [run: ${run}]
  examples: [{command: zork, output: 'zork: ${name}', fix: touch stated}]
`;

export default async ({ page, main, url, visit, see, cyx }) => {
  const learned = () => JSON.parse(cyx("learn", "--json"));
  const ids = (stage) => learned()[stage].map((it) => it.id);
  const [one, two] = ids("pending");
  const folder = dirname(learned().pending[0].file);
  const write = (name, run) => writeFileSync(`${folder}/${name}.yaml`, pattern(name, run));
  const card = (id) => page.locator(`[id="card-${id}"]`);
  const button = (label, id) => main.getByRole("button", { name: `${label} ${id}`, exact: true });
  const said = (text) => see(text, page.getByRole("status"));
  const solved = () =>
    ["zork: no room is left", "zork: the gate is shut"].map((it) => cyx("recall", it, "--json")).join();
  const layout = () =>
    page.evaluate(() => [scrollY, ...[...document.querySelectorAll(".actions")].map((it) => it.offsetTop)]);

  write("plain", "touch plain");
  write("risky", "rm -rf src");
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto(url);
  await visit("Pending");

  // The card shows what the pattern does, and not what its example claims.
  assert.match(await card("learned/plain").locator("ol").innerText(), /touch plain/);
  assert.match(await card("learned/risky").locator("h2").innerText(), /destructive/);
  assert.doesNotMatch(await card("learned/plain").innerText(), /destructive/);

  assert.match(await card(one).innerText(), /unknown effects[\s\S]*Approving it marks the fix as safe/);

  await button("Approve", one).scrollIntoViewIfNeeded();
  const before = await layout();
  assert.ok(before[0] > 0);
  const { x, y } = await button("Approve", one).boundingBox();
  await button("Approve", one).dblclick();
  await said(`${one} is in use`);
  await page.mouse.click(x + 5, y + 5);
  assert.deepEqual(await layout(), before);
  const undo = await button("Undo", one).boundingBox();
  assert.ok(undo.x + undo.width < 360);
  await page.setViewportSize({ width: 1100, height: 400 });

  const lessons = solved();
  await button("Reject", two).press("Enter");
  await said(`${two} is rejected`);
  assert.equal(await page.evaluate(() => document.activeElement.id), `card-${two}`);
  await page.keyboard.press("Enter");
  assert.notEqual(solved(), lessons);
  await button("Undo", two).click();
  await said(`${two} is pending again`);
  assert.equal(solved(), lessons);
  assert.deepEqual([ids("approved"), ids("rejected")], [[one], []]);

  // The file changes while the click is on its way.
  const changeFile = (route) => {
    write("plain", "touch other");
    return route.continue();
  };
  await page.route("**/approve?*", changeFile, { times: 1 });
  await button("Approve", "learned/plain").click();
  await said("has changed since it was shown");
  assert.deepEqual(ids("approved"), [one]);
  assert.ok(await button("Approve", "learned/plain").isDisabled());
  assert.match(await card("learned/plain").locator("ol").innerText(), /touch plain/);
  await button("Show new version", "learned/plain").click();
  await see("touch other");
  await button("Approve", "learned/plain").click();
  await said("learned/plain is in use");

  // Undoing the approval of a later version brings the earlier one back.
  const approved = () => readFileSync(`${folder}/../approved/plain.yaml`, "utf8");
  write("plain", "touch later");
  await button("Show new version", "learned/plain").click();
  await see("It would replace the version");
  await button("Approve", "learned/plain").click();
  await button("Undo", "learned/plain").click();
  await said("learned/plain is pending again");
  assert.match(approved(), /touch other/);

  // Its file would take a second pattern along.
  writeFileSync(`${folder}/risky.yaml`, pattern("risky", "rm -rf src") + pattern("hidden", "touch hidden"));
  await button("Approve", "learned/risky").click();
  await said("give each pattern a file of its own");

  cyx("learn", "reject", two);
  await see("Rejected", card(two));
  await main.getByRole("link", { name: "Past decisions" }).click();
  await main.locator("tbody").waitFor();
  assert.match(await main.locator("tbody tr").first().innerText(), new RegExp(`${two}[^]*Rejected`));
  await button("Undo", "learned/plain").click();
  await said("a newer version of learned/plain is pending");
  await button("Undo", one).click();
  await said(`${one} is pending again`);
  assert.deepEqual(ids("approved"), ["learned/plain"]);
};
