/** @import { LogEntry } from "api" */
/** @import { Playback } from "../board/playback.js" */
/** @import { Table } from "./table.js" */
import { film } from "../board/film.js";
import { partsOf } from "../board/picture.js";
import { html, nothing } from "../lib.js";
import { button } from "../parts/controls.js";
import { Task } from "../parts/task.js";
import { count } from "../parts/words.js";
import { holder } from "./seats.js";
import { isMove } from "./story.js";

/** A player's own move with more events than this has set off things that they may not have seen. */
const PLAIN_MOVE = 6;

/** In letters. The summary has three lines on a phone. */
const LONGEST_NEWS = 60;

/** What has happened since the player last moved: in a few lines, and on the board if they ask. @param {Table} table @param {Playback} playback */
export async function catchUp(table, playback) {
  const missed = table.isPlaying ? missedEntries(table) : [];
  const after = (missed[0]?.version ?? 1) - 1;
  const upTo = table.match.version;
  const lines =
    missed.length > 0 ? [movers(table, missed), changes(table, await table.pictureAt(after)) || lastNews(missed)] : [];
  const task = new Task();
  let isDismissed = lines.length === 0;
  const dismiss = () => {
    isDismissed = true;
  };
  const play = task.click(async () => {
    for (let from = after; from < table.match.version && (from === after || playback.frame); ) {
      const frames = await film(`${table.path}/frames`, {
        query: { after: from, limit: table.match.version - from },
        signal: table.signal,
      });
      if (from === after || playback.frame) {
        playback.add(frames);
      }
      from = Math.max(from + 1, frames.at(-1)?.version ?? 0);
    }
  });
  const hasMovedSince = () => table.log.some((entry) => entry.version > upTo && entry.seat === table.match.you);
  return () =>
    isDismissed || playback.frame || !table.isRunning || hasMovedSince()
      ? nothing
      : html`<section class="panel catch-up" aria-label="Since your last move">
          <p><b>Since your last move:</b> ${lines.join(" ")} ${task.problem}</p>
          <button aria-label="Play it" aria-busy=${task.isBusy} @click=${play}>▶ Play</button> ${button("✕", dismiss, "Dismiss")}
        </section>`;
}

/** @param {Table} table */
function missedEntries({ log, match }) {
  const moves = log.filter(isMove);
  const own = moves.findLastIndex((entry) => entry.seat === match.you && entry.by === "player");
  return moves.slice((moves[own]?.events.length ?? 0) > PLAIN_MOVE ? own : own + 1);
}

/** @param {Table} table @param {LogEntry[]} missed */
function movers({ match }, missed) {
  const others = missed.filter((entry) => entry.seat !== match.you || entry.by !== "player");
  if (others.length === 0) {
    return `Your move set off ${count(missed.flatMap((entry) => entry.events).length, "event")}.`;
  }
  const seats = match.seats.filter(({ seat }) => others.some((entry) => entry.seat === seat));
  const names = seats.map((seat) => (seat.seat === match.you ? "Your seat" : holder(seat)));
  const who = names.length > 1 ? `${names.length} seats` : (names[0] ?? "The server");
  const only = others[0]?.command.type === "secret" ? "a secret move" : others[0]?.text;
  return `${who} played ${others.length === 1 ? only : count(others.length, "move")}.`;
}

/** The figures above the board that are no longer what they were. @param {Table} table @param {string} earlier a picture */
function changes({ picture, match }, earlier) {
  const [was, is] = [partsOf(earlier), partsOf(picture)];
  const pairs = [
    ...is.figures
      .filter(({ label }) => label)
      .map(({ label, value }) => [label, was.figures.find((figure) => figure.label === label)?.value, value]),
    ["You:", was.standings.get(match.you ?? 0), is.standings.get(match.you ?? 0)],
  ];
  return pairs
    .filter(([, from, to]) => from && from !== to)
    .map(([label, from, to]) => `${label} ${from} → ${to}.`)
    .join(" ");
}

/** @param {LogEntry[]} missed */
function lastNews(missed) {
  const sentence = missed.at(-1)?.events[0]?.text ?? "";
  return sentence.length <= LONGEST_NEWS ? sentence : "";
}
