/** @import { LegalCommands, LogEntry, MatchState, TurnAnswer, Update } from "api" */
/** @import { Frame } from "../board/film.js" */
import { framing, onDisplayChange, reducedMotion } from "../board/display.js";
import { film } from "../board/film.js";
import { Task } from "../parts/task.js";
import { coalesced } from "../screen.js";
import { all, get, send, text } from "../server/api.js";
import { inbox } from "../server/inbox.js";
import { session } from "../server/session.js";
import { WATCH, watchCode, watchWith } from "../server/spectating.js";
import { follow } from "../server/streams.js";
import { Rounds } from "./rounds.js";

/** Older entries are in the replay. */
const STORY_LENGTH = 100;

/** More entries at once than this are not played on the board. */
const MOST_ANIMATED = 30;

/** How often a guest with only an invite code, who may not follow the log, looks at the room. */
const GUEST_POLL_MS = 5000;

/** Asks for all that the screen shows, in one request and of one version. @param {number} after the last entry that it has */
function parts(after) {
  return { include: "legal,log,board", after, caption: false, ...framing() };
}

/** A match as it stands, kept up to date. It says `change` when it has moved on. */
export class Table extends EventTarget {
  /** @type {LegalCommands} */
  legal = { version: 0, prompt: "", clickPrompt: "", items: [] };
  /** @type {LogEntry[]} */
  log = [];
  picture = "";
  rounds = new Rounds();
  /** How the last change came about. @type {Frame[]} */
  frames = [];
  /** Holds the reason, if the match can no longer be read. */
  reading = new Task();
  #shown = "";
  #over = new AbortController();
  #spectating = new AbortController();
  /** The latest version that a stream has told of. */
  #heard = 0;
  #isSending = false;
  /** What the answer to a move has brought, which spares a read. @type {MatchState | undefined} */
  #answered;

  /** @param {MatchState} match @param {string} invite @param {AbortSignal} signal */
  constructor(match, invite, signal) {
    super();
    this.match = match;
    this.invite = invite;
    this.signal = signal;
    this.path = `/matches/${match.id}`;
  }

  /** @param {string} id @param {string} fragment the code in the link, if any @param {AbortSignal} signal */
  static async open(id, fragment, signal) {
    const watch = fragment.startsWith(WATCH) ? fragment.slice(WATCH.length) : watchCode(`/matches/${id}`);
    const invite = fragment.startsWith(WATCH) ? "" : fragment;
    /** @type {() => Promise<MatchState>} */
    const read = () => get(`/matches/${id}`, { query: { invite, ...parts(0) }, signal });
    // A player who opens the spectators' link of their own match is still its player.
    watchWith(id, session.account ? "" : (watch ?? ""));
    const match = await read().catch((failure) => {
      watchWith(id, watch ?? "");
      return watch ? read() : Promise.reject(failure);
    });
    const table = new Table(match, invite, signal);
    await table.#show(table.match);
    table.#watch();
    return table;
  }

  refresh = coalesced(async () => {
    try {
      const answered = this.#answered;
      this.#answered = undefined;
      const isNews = answered && answered.version >= this.#heard && answered.version > this.match.version;
      await this.#show(
        isNews
          ? answered
          : await get(this.path, { query: { invite: this.invite, ...this.#parts() }, signal: this.signal }),
      );
      this.reading.problem = "";
    } catch (failure) {
      this.reading.fail(failure);
    }
  });

  /** Sends a move. The next `refresh` shows its answer. @param {import("../server/api.js").Request} request */
  async play(request) {
    this.#isSending = true;
    try {
      /** @type {TurnAnswer} */
      const { match, legal, log, board } = await send("POST", `${this.path}/commands`, {
        ...request,
        query: { ...request.query, ...this.#parts() },
      });
      this.#answered = { ...match, legal, log, board };
    } finally {
      this.#isSending = false;
    }
  }

  /** Posts to one of the match's routes, and shows what came of it. @param {string} route @param {import("../server/api.js").Request} [request] */
  async post(route, request) {
    try {
      await send("POST", this.path + route, request);
    } finally {
      await this.refresh();
    }
  }

  /** @param {number} version */
  pictureAt(version) {
    return text("GET", `${this.path}/board.svg`, {
      query: { ...framing(), caption: false, at: version },
      signal: this.signal,
    });
  }

  get isRunning() {
    return this.match.status === "running";
  }

  /** Whether the reader has a seat that they still play. */
  get isPlaying() {
    return this.isRunning && this.match.seats.some((seat) => seat.seat === this.match.you && !seat.resigned);
  }

  #parts() {
    return parts(this.log.at(-1)?.version ?? 0);
  }

  /** @param {number | undefined} version what a stream has told of; undefined if it may have missed something */
  async #hear(version) {
    /** @type {number} */
    const latest =
      version ??
      (await get(this.path, { query: { invite: this.invite }, signal: this.signal }).then(
        (match) => match.version,
        () => 0,
      ));
    this.#heard = Math.max(this.#heard, latest);
    if (!this.#isSending && (latest !== this.match.version || this.reading.problem)) {
      await this.refresh();
    }
  }

  #watch() {
    const signal = AbortSignal.any([this.signal, this.#over.signal]);
    onDisplayChange(() => this.refresh(), this.signal);
    const updated = (/** @type {Event} */ event) => {
      const update = /** @type {CustomEvent<Update | null>} */ (event).detail;
      if (this.match.you && (!update || (update.type === "match" && update.match.id === this.match.id))) {
        this.#hear(update?.match.version);
      }
    };
    inbox.addEventListener("update", updated, { signal });
    this.#spectate();
    // The match may have moved on while the page was loading.
    this.match.you && this.#hear(undefined);
  }

  /** The player's own stream has the matches in which they sit. Any other has a stream of its own. */
  #spectate() {
    this.#spectating.abort();
    this.#spectating = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#over.signal, this.#spectating.signal]);
    if (this.match.you) {
      return;
    }
    if (this.invite && !this.match.invite) {
      const poll = setInterval(() => (signal.aborted ? clearInterval(poll) : this.#hear(undefined)), GUEST_POLL_MS);
    } else {
      follow(
        `${this.path}/stream`,
        signal,
        (entry) => this.#hear(/** @type {LogEntry | null} */ (entry)?.version),
        () => this.match.version,
      );
    }
  }

  /** The board does without them if they cannot be had. @param {number} version @returns {Promise<Frame[]>} */
  async #framesUpTo(version) {
    const limit = version - this.match.version;
    const isWatched = this.picture !== "" && !document.hidden && !reducedMotion.matches;
    return isWatched && limit > 0 && limit <= MOST_ANIMATED
      ? film(`${this.path}/frames`, { query: { after: this.match.version, limit }, signal: this.signal }).catch(
          () => [],
        )
      : [];
  }

  /** @param {MatchState} match */
  async #show(match) {
    const shown = `${match.version} ${Object.values(framing())}`;
    if (shown === this.#shown) {
      return;
    }
    if (match.view && match.legal && match.board) {
      const { signal, path } = this;
      if (match.version < (this.log.at(-1)?.version ?? 0)) {
        // The server's database has gone back, and the story with it.
        this.log = [];
      }
      const after = Math.max(this.log.at(-1)?.version ?? 0, match.version - STORY_LENGTH);
      const given = match.log?.items.filter((entry) => entry.version > after) ?? [];
      /** @type {[LogEntry[], Frame[], unknown]} */
      const [entries, frames] = await Promise.all([
        given.length === match.version - after ? given : all(`${path}/log`, { query: { after }, signal }),
        this.#framesUpTo(match.version),
        // Without them the story is told in one piece.
        this.rounds.read(path, after, match.version, signal).catch(() => {}),
      ]);
      this.legal = match.legal;
      this.log = [...this.log, ...entries.filter((entry) => entry.version <= match.version)].slice(-STORY_LENGTH);
      this.picture = match.board.svg;
      this.frames = frames;
    }
    const hasChangedSides = Boolean(match.you) !== Boolean(this.match.you);
    this.match = match;
    this.#shown = shown;
    if (hasChangedSides) {
      this.#spectate();
    }
    if (match.status === "finished" || match.status === "aborted") {
      this.#over.abort();
    }
    if (inbox.items.some(({ id }) => id === match.id) !== this.legal.items.length > 0) {
      inbox.refresh();
    }
    this.dispatchEvent(new Event("change"));
  }
}
