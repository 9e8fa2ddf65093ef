// Pages that are left open while things happen, and while the server is paused and ended.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

export default async ({ page, url, server, visit, see, cyx }) => {
  await page.goto(url);
  await visit("Pending");
  writeFileSync("teach-now", "");
  await see("acme grow && acme put");

  await visit("Overview");
  spawnSync("cyx", ["run", "--", "fail", "retry"]);
  await see("test/retry");
  await visit("Activity");
  spawnSync("cyx", ["run", "--", "fail", "advice"]);
  await see("test/advice");
  await visit("Memory");
  cyx("memory", "add", "Tea is at four");
  await see("Tea is at four");

  await visit("Patterns");
  await page.getByRole("searchbox").fill("zork: no room is left");
  cyx("learn", "approve", "--all");
  await see(/learned\/acme/);

  const alert = page.getByRole("alert");
  process.kill(server, "SIGSTOP");
  try {
    await see("cyx is not answering", alert);
  } finally {
    process.kill(server, "SIGCONT");
  }
  await alert.getByText("cyx is not answering").waitFor({ state: "detached" });
  process.kill(server, "SIGTERM");
  await see("cyx has stopped", alert);
  await see(/learned\/acme/);
};
