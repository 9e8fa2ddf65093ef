// Written by `cyx setup opencode`, and removed by `cyx setup opencode --remove`.
import { spawn } from "node:child_process";

const CYX = "cyx";
const TOOLS = ["bash", "shell", "edit", "write", "patch", "apply_patch"];
const TIMEOUT_MS = 5000;

/**
 * OpenCode sets no time limit and catches nothing, so this never fails and never waits long.
 * @param {object} event
 * @returns {Promise<string>} cyx's reply, or nothing
 */
function ask(event) {
  return new Promise((resolve) => {
    const child = spawn(CYX, ["agent-hook", "opencode"], { stdio: ["pipe", "pipe", "ignore"], timeout: TIMEOUT_MS });
    let reply = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (reply += text));
    child.on("error", () => resolve("")).on("close", () => resolve(reply));
    child.stdin.on("error", () => {}).end(JSON.stringify(event));
  });
}

/**
 * @param {string} cwd
 * @param {{tool: string, sessionID?: string, args?: unknown}} input
 * @param {string} output
 * @param {unknown} exit
 * @returns {Promise<string>} the hint, or nothing
 */
async function hint(cwd, input, output, exit) {
  if (!TOOLS.includes(input.tool)) return "";
  try {
    const reply = await ask({ cwd, input, output: { output, metadata: { exit } } });
    return reply && JSON.parse(reply).hookSpecificOutput.additionalContext;
  } catch {
    // The command's own result stands.
    return "";
  }
}

/**
 * The plugin of OpenCode 1, whose older releases call each named export.
 * @param {{directory: string}} context
 */
export const Cyx = async ({ directory }) => ({
  /**
   * @param {{tool: string}} input
   * @param {{output: string, metadata?: {exit?: number | null}} | undefined} output
   */
  "tool.execute.after": async (input, output) => {
    const text = output && (await hint(directory, input, output.output, output.metadata?.exit));
    if (text) output.output += `\n\n${text}`;
  },
});

/**
 * @typedef {{type: string, text?: string}} Part
 * @typedef {{content?: string | Part[], output?: {output?: string}, metadata?: {exit?: number}}} Result
 * @typedef {{tool: string, sessionID: string, input: unknown, result?: Result}} ToolEvent
 * @typedef {(name: string, callback: (event: ToolEvent) => Promise<void>) => Promise<unknown>} Hook
 */

/**
 * The plugin of OpenCode 2.
 * @param {{location: {directory: string}, tool?: {hook?: Hook}}} context
 */
async function setup({ location, tool }) {
  await tool?.hook?.("execute.after", async (event) => {
    if (!event.result) return;
    const { content = [], output, metadata } = event.result;
    const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
    const input = { tool: event.tool, sessionID: event.sessionID, args: event.input };
    const text = await hint(location.directory, input, output?.output ?? "", metadata?.exit);
    if (text) event.result = { ...event.result, content: [...parts, { type: "text", text }] };
  });
}

export default { id: "cyx", server: Cyx, setup };
