/** @import { MatchSummary } from "api" */
/** @import { Listing } from "../server/listing.js" */
import { html, nothing } from "../lib.js";
import { holder, isEmpty, isOpen, verdict } from "../match/seats.js";
import { url } from "../server/api.js";
import { gameTitle } from "../server/games.js";
import { count, timeLeft } from "./words.js";

/**
 * Nothing at all if there are no matches.
 * @param {string} heading @param {MatchSummary[]} matches @param {Listing<MatchSummary>} [source] what has more of them
 */
export function matchList(heading, matches, source) {
  const more = source?.moreButton() ?? nothing;
  if (matches.length === 0 && more === nothing) {
    return nothing;
  }
  return html`<section class="panel" aria-label=${heading}>
    <h2>${heading}</h2>
    <ul class="matches">${matches.map((match) => matchRow(match, seated(match), standing(match), match.status === "open" ? "?room" : ""))}</ul>
    ${more}
  </section>`;
}

/** @param {{ id: string, game: string, title: string }} match @param {string} who @param {string} state @param {string} [query] */
export function matchRow(match, who, state, query = "") {
  const game = gameTitle(match.game);
  return html`<li><a href="/matches/${match.id}${query}">
    <img src=${url(`/games/${match.game}/picture.svg`)} alt="">
    <span class="grow"><b><bdi>${match.title}</bdi></b>
      <small>${[match.title === game ? "" : game, who].filter(Boolean).join(" · ")}</small></span>
    <span class="state">${state}</span>
  </a></li>`;
}

/** @param {MatchSummary} match */
export function seated(match) {
  const others = match.seats
    .filter((seat) => !isEmpty(seat) && seat.seat !== match.you)
    .map((seat) => holder(seat) + (seat.program ? " (program)" : ""));
  return others.length === 0 ? "" : `${match.you ? "with " : ""}${others.join(", ")}`;
}

/** @param {MatchSummary} match */
function standing(match) {
  if (match.status === "open") {
    const free = match.seats.filter(isOpen).length;
    const waiting = match.seats.some((seat) => seat.hold === "closed")
      ? "A seat was given back"
      : "Waiting for an answer";
    return free > 0 ? `${count(free, "seat")} free` : match.seats.some(isEmpty) ? waiting : "Ready to start";
  }
  const awaited = match.seats.find((seat) => seat.awaited);
  return awaited
    ? `${holder(awaited)} to move${awaited.deadline ? `, ${timeLeft(awaited.deadline)}` : ""}`
    : verdict(match);
}
