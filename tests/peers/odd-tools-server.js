// An MCP server whose tools are valid there and refused by model providers. The argument adds that many plain ones.

import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const tool = (name, schema = {}) => ({ name, inputSchema: { type: "object", ...schema } });
const byId = { properties: { id: { type: "integer" } }, required: ["id"] };
const byTags = { properties: { tags: { type: "array" } }, required: ["tags"] };
const tools = [
  tool("either", { anyOf: [byId, byTags] }),
  tool("silent"),
  tool("paged", { properties: { "page[size]": { type: "integer" } } }),
  ...Array.from({ length: Number(process.argv[2]) }, (_, number) => tool(`plain${number}`)),
];

const server = new Server({ name: "odd", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
  params.name === "silent"
    ? { content: [], isError: true }
    : { content: [{ type: "text", text: `${params.name} got ${params.arguments.id}` }] },
);
await server.connect(new StdioServerTransport());
