/** @import { MatchState, MatchSummary, SeatInfo } from "api" */
import { html, nothing } from "../lib.js";
import { playerLink, programTag } from "../parts/controls.js";
import { count, duration, moment, spoken, timeLeft } from "../parts/words.js";

/** @param {SeatInfo} seat */
export function isEmpty(seat) {
  return !seat.player && !seat.label && !seat.bot && !seat.deleted;
}

/** @param {SeatInfo} seat */
export function isOpen(seat) {
  return isEmpty(seat) && !seat.invited && !seat.hold;
}

/** @param {SeatInfo} seat */
export function holder(seat) {
  if (isEmpty(seat)) {
    return seat.invited
      ? `Held for ${seat.invited}`
      : { guest: "Held for a guest", closed: "Closed", open: "Open" }[seat.hold ?? "open"];
  }
  return seat.player ?? seat.label ?? (seat.deleted ? "A deleted player" : `${spoken(seat.bot ?? "")} bot`);
}

/** @param {MatchState} match */
export function isPaused({ status, pausedUntil }) {
  return status === "running" && Date.parse(pausedUntil ?? "") > Date.now();
}

/** How a match ended, for whoever reads it. @param {MatchState | MatchSummary} match */
export function verdict({ result, seats, you }) {
  if (!result) {
    return "Called off";
  }
  if (result.outcome !== "win") {
    return result.outcome === "draw" ? "A draw" : "Defeat";
  }
  const winners = seats.filter(({ seat }) => result.winners.includes(seat));
  return you && result.winners.includes(you) ? "You won" : `${winners.map(holder).join(" and ")} won`;
}

/** The number is there so that colour alone never tells seats apart. @param {number} seat */
export function seatMark(seat) {
  return html`<span class="seat seat-${((seat - 1) % 4) + 1}" title="Seat ${seat}">${seat}</span>`;
}

/** @param {MatchState} match @param {boolean} [isNow] false in a replay, where no clock runs */
export function playersPanel(match, isNow = true) {
  const { clock, timer } = match;
  const line = (/** @type {SeatInfo} */ seat) => html`<li class=${seat.awaited ? "to-move" : ""}>
    ${seatMark(seat.seat)}
    <span class="grow"><b>${seat.player ? playerLink(seat.player) : html`<bdi>${holder(seat)}</bdi>`}</b>${programTag(seat)}
      ${seat.seat === match.you && isNow ? "(you)" : nothing}<small>${remarks(match, seat).join(" · ")}</small></span>
    ${seat.awaited ? html`<span class="state">To move${seat.deadline && isNow ? html`<small>${timeLeft(seat.deadline)}</small>` : nothing}</span>` : nothing}
  </li>`;
  return html`<section class="panel" aria-label="Players">
    <ol class="lines players">${match.seats.map(line)}</ol>
    ${isNow && isPaused(match) ? html`<p role="status">The clocks are stopped until <b>${moment(match.pausedUntil ?? "")}</b>.</p>` : nothing}
    ${timer && isNow ? html`<p role="timer">The game's timer: <b>${timeLeft(timer)}</b></p>` : nothing}
    <small>${clock ? `${duration(clock.perTurn)} a turn` : "No clock"} · ${match.rated ? "rated" : match.ratingStruck ? "its rating was struck by the operator" : "unrated"} · ${match.visibility}</small>
  </section>`;
}

/** @param {MatchState} match @param {SeatInfo} seat */
function remarks(match, seat) {
  const time = match.status === "running" && !seat.bot ? match.times[seat.seat - 1] : undefined;
  const rating = match.ratings.find((change) => change.seat === seat.seat);
  const score = match.result?.scores?.[seat.seat - 1];
  return [
    match.result?.winners.includes(seat.seat) && "Winner",
    score !== undefined && `Score ${score}`,
    rating && `Rating ${rating.before} → ${rating.after}`,
    seat.resigned && (seat.bot ? "Gave up; a bot plays on" : "Gave up"),
    seat.bot && seat.invited && match.status === "running" && `Offered to ${seat.invited}`,
    match.guests.find((guest) => guest.seat === seat.seat)?.address,
    time && time.bank !== "PT0S" && `${duration(time.bank)} in the bank`,
    time?.timeouts && count(time.timeouts, "timeout"),
    time?.pausedUntil && Date.parse(time.pausedUntil) > Date.now() && `On vacation until ${moment(time.pausedUntil)}`,
  ].filter(Boolean);
}
