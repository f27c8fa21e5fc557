// A client that knows nothing but the OpenAPI document. It gets a token by the device flow, follows the one stream, and plays every
// game with one request a turn. Usage: play.mjs SERVER
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Command, Event, GameSummary, MatchState, MatchUpdate, paths, Update } from "api";
import { createParser } from "eventsource-parser";
import createClient from "openapi-fetch";

const TURNS = 3;

const baseUrl = process.argv[2] ?? "http://localhost:8080";
const api = createClient<paths>({ baseUrl });

async function authorize(): Promise<string> {
  const { data: codes } = await api.POST("/api/v1/oauth/device-authorization", {
    body: { client_id: "The typed client", scope: "read play matches" },
  });
  assert(codes);
  console.log(`Enter ${codes.user_code} at ${codes.verification_uri}`);
  for (;;) {
    await sleep(codes.interval * 1000);
    const { data, error } = await api.POST("/api/v1/oauth/token", {
      body: { grant_type: "urn:ietf:params:oauth:grant-type:device_code", device_code: codes.device_code },
    });
    if (data) {
      return data.access_token;
    }
    assert("error" in error && error.error === "authorization_pending", JSON.stringify(error));
  }
}

/** The document's own schema is the guard that gives an event's data its type. */
async function* follow(): AsyncGenerator<Update> {
  const document: unknown = await (await fetch(`${baseUrl}/q/openapi.json`)).json();
  assert(typeof document === "object" && document !== null);
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } }).addSchema(
    document,
    "api",
  );
  const isUpdate = ajv.compile<Update>({ $ref: "api#/components/schemas/Update" });
  const { response } = await api.GET("/api/v1/me/updates/stream", {
    params: { query: { include: ["legal"] } },
    parseAs: "stream",
  });
  const arrived: unknown[] = [];
  const parser = createParser({ onEvent: (event) => arrived.push(JSON.parse(event.data)) });
  assert(response.body);
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    parser.feed(text);
    for (const update of arrived.splice(0)) {
      assert(isUpdate(update), ajv.errorsText(isUpdate.errors));
      yield update;
    }
  }
}

/** A figure from each game's own view. */
function figure(match: MatchState): number | undefined {
  switch (match.game) {
    case "adjacent-lands":
      return match.view?.rows.length;
    case "heroes-of-code":
      return match.view?.enemies.length;
    case "necromancers":
      return match.view?.necromancers.length;
    case "tea-wars":
      return match.view?.planters.length;
    case "warriors-vs-creeps":
      return match.view?.warriors.length;
    default:
      return undefined;
  }
}

function told(event: Event): string {
  switch (event.type) {
    case "match-created":
      return `The seed's hash is ${event.seedHash.toLowerCase()}.`;
    case "match-finished":
      return `Seats ${event.result.winners.join(", ")} win.`;
    default:
      return event.text;
  }
}

const token = await authorize();
let requests = 0;
api.use({
  onRequest({ request }) {
    requests++;
    request.headers.set("Authorization", `Bearer ${token}`);
  },
});
const { error: refusal } = await api.DELETE("/api/v1/me");
assert(refusal?.code === "insufficient-scope");
const games: GameSummary[] = (await api.GET("/api/v1/games")).data?.items ?? [];

const turns = new Map(games.map((game) => [game.id, 0]));
const versions = new Map<string, number>();

async function answer({ match, legal, log }: MatchUpdate): Promise<void> {
  for (const entry of log?.items ?? []) {
    assert.equal(entry.version, (versions.get(match.id) ?? 0) + 1, "the stream has no gap");
    versions.set(match.id, entry.version);
    assert(entry.events.every((event: Event) => told(event).endsWith(".")));
  }
  const command: Command | undefined = legal?.items.at(-1)?.command;
  const played = turns.get(match.game) ?? 0;
  if (command && played < TURNS) {
    assert(figure(match), `the view of ${match.game} is typed`);

    const { data, error } = await api.POST("/api/v1/matches/{id}/commands", {
      params: { path: { id: match.id }, query: { seen: match.version, include: ["legal", "log"] } },
      body: command,
    });
    assert(data, JSON.stringify(error));
    assert.equal(data.legal?.version, data.match.version);
    turns.set(match.game, played + 1);
  }
}

for await (const update of follow()) {
  if (update.type === "hello") {
    for (const game of games) {
      const seats = ["me", ...Array.from({ length: game.minSeats - 1 }, () => "bot:random")];
      assert((await api.POST("/api/v1/matches", { body: { game: game.id, seats } })).data);
    }
    requests = 0;
  } else if (update.type === "match") {
    await answer(update);
  }
  if ([...turns.values()].every((played) => played === TURNS)) {
    break;
  }
}
console.log(`Played ${TURNS * games.length} turns of ${games.length} games with ${requests} requests.`);
