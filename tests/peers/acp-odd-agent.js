// An ACP agent that uses no SDK, so that it can send what the protocol does not foresee. When it is prompted, it sends the
// messages of steps.json; one without a method answers the prompt. Each answer that it gets goes to a file named by its id.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const steps = JSON.parse(readFileSync("steps.json", "utf8"));
let prompt;

function goOn() {
  while (steps.length) {
    const step = steps.shift();
    send(step.method ? step : { id: prompt, ...step });
    if (step.id) return;
  }
}

writeFileSync("pid", String(spawn("sleep", ["600"], { stdio: "ignore" }).pid));
process.stdout.write(Buffer.from("Starting \xff\n\n", "latin1"));
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  if (method === "initialize") send({ id, result: { protocolVersion: 1, agentCapabilities: "many" } });
  else if (method === "session/new") send({ id, result: { sessionId: "one", models: {} } });
  else if (method === "session/cancel") writeFileSync("cancelled", "");
  else if (method === "session/prompt") {
    prompt = id;
    goOn();
  } else if (id) {
    writeFileSync(id, line);
    goOn();
  }
}
