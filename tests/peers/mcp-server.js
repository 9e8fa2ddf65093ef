// An MCP server of the official SDK that speaks only the newest protocol, and has a tool, a prompt and resources.
// It uses standard input and output, or with the argument `http` prints its address on loopback.
import { Readable } from "node:stream";
import { createMcpHandler, McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import express from "express";
import { z } from "zod";

function notes() {
  const server = new McpServer({ name: "notes", version: "1" });
  const text = (text) => ({ type: "text", text });
  server.registerTool("shout", { inputSchema: z.object({ word: z.string() }) }, ({ word }) => ({
    content: [text(word.toUpperCase())],
  }));
  server.registerPrompt(
    "triage",
    { description: "Sort an issue", argsSchema: z.object({ issue: z.string(), note: z.string().optional() }) },
    ({ issue, note }) => ({ messages: [{ role: "user", content: text(`Triage issue ${issue}; mind that ${note}.`) }] }),
  );
  server.registerResource("plan", "note://plan", { description: "The plan" }, (uri) => ({
    contents: [{ uri: uri.href, text: "Ship on Friday. password=hunter22x" }],
  }));
  server.registerResource("day", new ResourceTemplate("day://{name}", { list: undefined }), {}, (uri, { name }) => ({
    contents: [{ uri: uri.href, text: `Nothing is due on ${name}.` }],
  }));
  return server;
}

if (process.argv[2] === "http") {
  const handler = createMcpHandler(notes, { legacy: "reject" });
  const app = express().post("/mcp", express.raw({ type: "*/*" }), async ({ method, headers, body }, response) => {
    if (headers.authorization !== "Bearer own-token") return response.sendStatus(401);
    const answer = await handler.fetch(new Request(`http://${headers.host}/mcp`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body ?? []).pipe(response);
  });
  const listener = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${listener.address().port}/mcp`));
  process.stdin.on("end", () => process.exit()).resume();
} else {
  serveStdio(notes, { legacy: "reject" });
}
