// An MCP server of the official SDK, with sessions, on loopback and behind its OAuth. It prints its address, and then
// each grant, session and cancellation. It lists its tools on two pages. An argument gives it a quirk:
//   basic        it hands each client a secret, and takes that only in the Authorization header
//   impostor     the browser comes back in the name of another issuer
//   terse        its 401 has no challenge
//   whole-site   its resource is its origin, with no slash
import { randomUUID } from "node:crypto";
import { InvalidGrantError, InvalidTokenError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import {
  createOAuthMetadata,
  getOAuthProtectedResourceMetadataUrl,
  mcpAuthRouter,
} from "@modelcontextprotocol/sdk/server/auth/router.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, EmptyResultSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import express from "express";

const quirk = process.argv[2];
// A client and a refresh token for the tests that bring a stored login.
const clients = new Map([["known", { client_id: "known", client_secret: "known-secret", redirect_uris: [] }]]);
let refresh = "known-refresh";
let url;
const accessTokens = new Set();
const challenges = new Map();
const sessions = new Map();

function grant(kind, resource) {
  console.log(kind, resource.pathname);
  const access = randomUUID();
  accessTokens.add(access);
  refresh = randomUUID();
  return { access_token: access, refresh_token: refresh, token_type: "Bearer", expires_in: 3600 };
}

const provider = {
  clientsStore: {
    getClient: (id) => clients.get(id),
    registerClient: (asked) => {
      const secret = { client_secret: randomUUID(), token_endpoint_auth_method: "client_secret_basic" };
      const client = quirk === "basic" ? { ...asked, ...secret } : asked;
      clients.set(client.client_id, client);
      return client;
    },
  },
  authorize: async (_client, { redirectUri, state, codeChallenge }, response) => {
    const code = randomUUID();
    challenges.set(code, codeChallenge);
    await fetch(`${redirectUri}?code=forged&state=wrong`);
    const iss = quirk === "impostor" ? "https://example.com/" : `${url.origin}/`;
    response.redirect(`${redirectUri}?${new URLSearchParams({ code, state, iss })}`);
  },
  challengeForAuthorizationCode: async (_client, code) => challenges.get(code),
  exchangeAuthorizationCode: async (_client, _code, _verifier, _redirect, resource) => grant("code", resource),
  exchangeRefreshToken: async (_client, token, _scopes, resource) => {
    if (token !== refresh) throw new InvalidGrantError("used");
    return grant("refresh", resource);
  },
  verifyAccessToken: async (token) => {
    if (!accessTokens.has(token)) throw new InvalidTokenError("expired");
    return { token, clientId: "any", scopes: [], expiresAt: Date.now() / 1000 + 3600 };
  },
};

const tools = {
  expire: () => accessTokens.clear(),
  forget: () => sessions.clear(),
  ping: (extra) => extra.sendRequest({ method: "ping" }, EmptyResultSchema),
  disconnect: (extra) => extra.closeSSEStream(),
  hang: (extra) => new Promise(() => extra.signal.addEventListener("abort", () => console.log("cancelled"))),
  "say.hello": () => {},
};

function eventStore() {
  const events = [];
  return {
    storeEvent: async (stream, message) => String(events.push({ stream, message })),
    replayEventsAfter: async (last, { send }) => {
      const { stream } = events[last - 1];
      for (const [at, event] of events.entries()) {
        if (at >= last && event.stream === stream) await send(String(at + 1), event.message);
      }
      return stream;
    },
  };
}

async function newSession() {
  const server = new Server({ name: "guarded", version: "1" }, { capabilities: { tools: {} } });
  const listed = Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } }));
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
    params?.cursor ? { tools: listed.slice(1) } : { tools: listed.slice(0, 1), nextCursor: "2" },
  );
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    await tools[params.name](extra);
    return { content: [{ type: "text", text: `${params.name} done` }] };
  });
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    eventStore: eventStore(),
    retryInterval: 10,
    onsessioninitialized: (id) => {
      console.log("opened");
      sessions.set(id, transport);
    },
    onsessionclosed: () => console.log("deleted"),
  });
  await server.connect(transport);
  return transport;
}

/** The SDK itself takes a secret only in the body. */
function takeBasicSecret(request, response, next) {
  const [scheme, pair] = (request.headers.authorization ?? "").split(" ");
  if (scheme !== "Basic") return response.status(401).json({ error: "invalid_client" });
  [request.body.client_id, request.body.client_secret] = atob(pair).split(":");
  next();
}

function addQuirk(options) {
  if (quirk === "basic") {
    const metadata = {
      ...createOAuthMetadata(options),
      token_endpoint_auth_methods_supported: ["client_secret_basic"],
    };
    app.get("/.well-known/oauth-authorization-server", (_request, response) => response.json(metadata));
    app.post("/token", express.urlencoded(), takeBasicSecret);
  } else if (quirk === "terse") {
    app.all("/mcp", ({ headers }, response, next) =>
      accessTokens.has(headers.authorization?.split(" ")[1]) ? next() : response.sendStatus(401),
    );
  } else if (quirk === "whole-site") {
    app.get("/.well-known/oauth-protected-resource/mcp", (_request, response) =>
      response.json({ resource: url.origin, authorization_servers: [options.issuerUrl.href] }),
    );
    app.post("/token", express.urlencoded(), ({ body }, response, next) =>
      body.resource === url.origin ? next() : response.status(400).json({ error: "invalid_target" }),
    );
  }
}

const app = express();
const listener = app.listen(0, "127.0.0.1", () => {
  url = new URL(`http://127.0.0.1:${listener.address().port}/mcp`);
  const options = { provider, issuerUrl: new URL(url.origin), resourceServerUrl: url };
  addQuirk(options);
  app.use(mcpAuthRouter(options));
  const guard = requireBearerAuth({
    verifier: provider,
    resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(url),
  });
  app.all("/mcp/moved", (_request, response) => response.redirect(307, "/mcp"));
  app.all("/mcp/away", (_request, response) => response.redirect(307, `http://localhost:${url.port}/mcp`));
  app.all("/mcp", guard, express.json(), async (request, response) => {
    const id = request.headers["mcp-session-id"];
    const transport = id ? sessions.get(id) : await newSession();
    if (!transport) return response.sendStatus(404);
    await transport.handleRequest(request, response, request.body);
  });
  console.log(url.href);
});
process.stdin.on("end", () => process.exit()).resume();
