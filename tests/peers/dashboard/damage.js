// A pending file that does not parse, and a database that is damaged or too new.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const PENDING = ".local/share/cyx/learned/pending";
const DATABASE = ".local/share/cyx/cyx.db";
/** In SQLite's header. */
const USER_VERSION_OFFSET = 60;

export default async ({ page, url, visit, see, cyx }) => {
  cyx("memory", "add", "Tea is at four");
  const sound = readFileSync(DATABASE);
  const newer = Buffer.from(sound);
  newer.writeUInt32BE(999, USER_VERSION_OFFSET);
  writeFileSync(DATABASE, newer);
  mkdirSync(PENDING, { recursive: true });
  writeFileSync(`${PENDING}/broken.yaml`, "- id: [");

  await page.goto(url);
  assert.match(await visit("Overview"), /from a newer cyx; update cyx[\s\S]*cyx doctor/);
  const pending = await visit("Pending");
  assert.match(pending, /pending\/broken\.yaml:\d+: [\s\S]*Correct the file/);
  assert.doesNotMatch(pending, /Nothing waits/);

  writeFileSync(DATABASE, Buffer.from(sound).fill("x", 0, 16));
  assert.match(await visit("Memory"), /Tea is at four/);
  await see("was damaged; it is rebuilt", page.getByRole("alert"));
};
