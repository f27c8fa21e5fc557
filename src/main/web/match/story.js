/** @import { LogEntry, MatchState } from "api" */
/** @import { Table } from "./table.js" */
import { html, keyed, nothing } from "../lib.js";
import { count } from "../parts/words.js";
import { holder, seatMark } from "./seats.js";

const OF_THE_ROOM =
  "create join leave start change-seat abort-match resign expire pause resume restore-time propose accept-proposal decline-proposal".split(
    " ",
  );
const AGENTS = { player: "", bot: "", server: "", clock: "on the clock", plan: "by plan" };

/** @param {{ text: string }[]} events */
export function sentences(events) {
  return events.map((event) => event.text).join(" ");
}

/** Whether it is a move in the game, and no business of the room. @param {LogEntry} entry */
export function isMove(entry) {
  return !OF_THE_ROOM.includes(entry.text.split(" ")[0] ?? "");
}

/** @param {MatchState} match @param {LogEntry} entry */
export function entryLine(match, entry) {
  const seat = entry.seat ? match.seats[entry.seat - 1] : undefined;
  const isTheirs = seat && entry.version >= (seat.substituteSince ?? 0);
  // The sentences say all that there is to say of a command of the room.
  const command = /^(change-seat|abort-match|propose pause)/.test(entry.text)
    ? "replay"
    : entry.command.type === "secret"
      ? "made a secret move"
      : html`<code>${entry.text}</code>`;
  return html`<li>
    ${seat ? seatMark(seat.seat) : nothing}
    <span class="grow">
      <small>${isTheirs ? html`<bdi>${holder(seat)}</bdi>` : nothing} ${AGENTS[entry.by]}
        <a href="/matches/${match.id}/replay?at=${entry.version}">${command}</a></small>
      ${sentences(entry.events)}
    </span>
  </li>`;
}

/** The newest round comes first, and is the only one that is unfolded. @param {Table} table */
export function storyPanel({ match, log, rounds }) {
  const spans = [...new Set(log.map((entry) => rounds.of(entry.version)))].reverse();
  const round = (/** @type {(typeof spans)[number]} */ span, /** @type {number} */ place) => {
    const entries = log.filter((entry) => rounds.of(entry.version) === span);
    const moves = entries.filter(isMove).length;
    return keyed(
      span?.first,
      html`<details ?open=${place === 0}>
        <summary>${span?.name || (moves > 0 ? "The match" : "The start")} <span class="quiet">${moves > 0 ? count(moves, "move") : ""}</span></summary>
        <ol class="story">${entries.map((entry) => entryLine(match, entry))}</ol>
      </details>`,
    );
  };
  return html`<section class="panel" aria-label="Story">
    ${spans.map(round)} ${(log[0]?.version ?? 1) > 1 ? html`<a href="/matches/${match.id}/replay">The replay has what came before.</a>` : nothing}
  </section>`;
}
