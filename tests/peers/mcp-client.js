// Calls tools of `cyx mcp serve` with the official SDK. Each argument is [name, arguments] as JSON.
// It insists on the newest version of the protocol, which has no handshake.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
await client.connect(new StdioClientTransport({ command: "cyx", args: ["mcp", "serve"], env: process.env }));
const results = [(await client.listTools()).tools.map((tool) => tool.name)];
for (const [name, input] of process.argv.slice(2).map((call) => JSON.parse(call))) {
  const result = await client.callTool({ name, arguments: input }).catch((error) => ({ refused: error.message }));
  results.push(result.structuredContent ?? result);
}
await client.close();
console.log(JSON.stringify(results));
