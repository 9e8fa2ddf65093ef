// Drives `cyx acp` with the official SDK, which checks every message against the protocol's schema.
// Each argument is [method, params] as JSON; the last session that was opened or named is the default.
// It cancels a turn when the agent says "Halt", and allows all but what is about "forbidden".
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk/unstable";

const child = spawn("cyx", ["acp"], { cwd: "/", stdio: ["pipe", "pipe", "inherit"] });
const stream = acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
const steps = [];
let agent, session;

await acp
  .client({ name: "test" })
  .onNotification("session/update", async ({ params: { sessionId, update } }) => {
    steps.at(-1).updates.push(update);
    if (update.content?.text?.startsWith("Halt")) await agent.notify("session/cancel", { sessionId });
  })
  .onRequest("session/request_permission", ({ params: { toolCall, options } }) => {
    steps.at(-1).asked.push(toolCall.title);
    const kind = toolCall.title.includes("forbidden") ? "reject_once" : "allow_once";
    return { outcome: { outcome: "selected", optionId: options.find((option) => option.kind === kind).optionId } };
  })
  .connectWith(stream, async (context) => {
    agent = context;
    await agent.request("initialize", { protocolVersion: acp.PROTOCOL_VERSION });
    for (const text of process.argv.slice(2)) {
      const [method, params] = JSON.parse(text);
      const step = { updates: [], asked: [] };
      steps.push(step);
      const defaults = { sessionId: session, cwd: process.cwd(), mcpServers: [] };
      step.result = await agent
        .request(method, { ...defaults, ...params })
        .catch((error) => ({ refused: error.message }));
      session = step.result.sessionId ?? params.sessionId ?? session;
      // Notifications that came before the result are handled a moment after it.
      await new Promise(setImmediate);
    }
  });
child.stdin.end();
await once(child, "exit");
console.log(JSON.stringify(steps));
