/** @import { LogEntry, LogPage, MatchState } from "api" */
/** @import { Page, Visit } from "../screen.js" */
import { html, live, nothing } from "../lib.js";
import { framing, phone } from "../match/board.js";
import { copiesPanel } from "../match/copies.js";
import { matchHeading } from "../match/heading.js";
import { holder, playersPanel } from "../match/seats.js";
import { entryLine } from "../match/story.js";
import { button, copyable, onValue, select } from "../parts/controls.js";
import { Task } from "../parts/task.js";
import { coalesced } from "../screen.js";
import { get, text } from "../server/api.js";

const STEP_MS = 900;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function replayPage({ name, query, signal }) {
  const path = `/matches/${name}`;
  /** @type {MatchState} */
  const latest = await get(path, { signal });
  const last = latest.version;
  const isOver = latest.status === "finished" || latest.status === "aborted";
  const within = (/** @type {number} */ version) => Math.max(1, Math.min(last, Math.trunc(version) || 1));
  const task = new Task();
  const wanted = { at: within(Number(query.get("at"))), as: isOver ? (query.get("as") ?? "") : "" };
  let shown = { match: latest, picture: "", entries: /** @type {LogEntry[]} */ ([]), address: "" };
  let isPlaying = false;

  const load = coalesced(async () => {
    const { at, as } = wanted;
    /** @type {[MatchState, string, LogPage]} */
    const [match, picture, log] = await Promise.all([
      get(path, { query: { at, as }, signal }),
      text("GET", `${path}/board.svg`, { query: { ...framing(), at, as }, signal }),
      get(`${path}/log`, { query: { after: at - 1, limit: 1, as }, signal }),
    ]);
    signal.throwIfAborted();
    shown = { match, picture, entries: log.items, address: `${path}/replay?at=${at}${as && `&as=${as}`}` };
    history.replaceState(history.state, "", shown.address);
  });
  const show = (/** @type {Partial<typeof wanted>} */ change) => {
    Object.assign(wanted, change);
    load().catch((failure) => task.fail(failure));
  };
  const jump = (/** @type {number} */ version) => {
    isPlaying = false;
    show({ at: within(version) });
  };
  const toggle = () => {
    isPlaying = !isPlaying;
    show(isPlaying && wanted.at === last ? { at: 1 } : {});
  };
  await load();

  const player = setInterval(() => {
    if (isPlaying && shown.match.version === wanted.at) {
      show({ at: within(wanted.at + 1) });
      isPlaying = wanted.at < last;
    }
  }, STEP_MS);
  signal.addEventListener("abort", () => clearInterval(player));
  phone.addEventListener("change", () => show({}), { signal });
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const version = { ArrowLeft: wanted.at - 1, ArrowRight: wanted.at + 1, Home: 1, End: last }[event.key];
    const isInControl = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (version !== undefined && !isInControl && !event.altKey && !event.metaKey) {
      event.preventDefault();
      jump(version);
    }
  };
  addEventListener("keydown", onKey, { signal });

  const copies = copiesPanel(latest, () => shown.match.version);
  /** @type {[string, string][]} */
  const viewers = latest.seats.map((seat) => [String(seat.seat), `Seat ${seat.seat}: ${holder(seat)}`]);
  const controls = () => html`<section class="panel turn" aria-label="Replay" data-version=${shown.match.version}>
    <input type="range" aria-label="Version" min="1" max=${last} .value=${live(String(wanted.at))}
      @input=${onValue((version) => jump(Number(version)))}>
    <div class="row">
      ${button("←", () => jump(wanted.at - 1), "Back")} ${button(isPlaying ? "Pause" : "Play", toggle)}
      ${button("→", () => jump(wanted.at + 1), "Forward")}
      <span class="grow state">${shown.match.version} of ${last}</span>
    </div>
    <ol class="story step" aria-live="polite">${shown.entries.map((entry) => entryLine(shown.match, entry))}</ol>
    ${task.report()}
  </section>`;
  return {
    title: `Replay of ${latest.title}`,
    view: () => html`<div class="stack">
      ${matchHeading(latest, html`<a href=${path}>To the match</a>`)}
      <div class="table">
        <game-board .scene=${{ picture: shown.picture }}></game-board>
        <div class="side">
          ${controls()} ${playersPanel(shown.match, false)}
          <section class="panel">
            ${isOver && viewers.length > 1 ? select("Seen by", [["", latest.you ? "Me" : "A spectator"], ...viewers], wanted.as, (as) => show({ as })) : nothing}
            ${copyable("Link to this version", location.origin + shown.address)}
          </section>
          ${copies()}
        </div>
      </div>
    </div>`,
  };
}
