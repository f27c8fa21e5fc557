/** @import { GameSummary } from "api" */
import { html, nothing } from "../lib.js";
import { button, onValue, select } from "./controls.js";

/** @type {[string, string][]} */
const HOLDERS = [
  ["me", "Me"],
  ["open", "Open: whoever has the link"],
  ["@", "A player whom I invite"],
  ["bot:strong", "A strong bot"],
  ["bot:steady", "A steady bot"],
  ["bot:random", "A random bot"],
];

/** The player, and the fewest others that make a match of it. @param {GameSummary} game @param {string} other */
export function usualSeats(game, other) {
  const size = Math.min(game.maxSeats, Math.max(2, game.minSeats));
  return ["me", ...Array.from({ length: size - 1 }, () => other)];
}

/** Edits, in place, seats as the API writes them. @param {string[]} seats @param {number} least @param {number} most */
export function seating(seats, least, most) {
  const seat = (/** @type {string} */ holder, /** @type {number} */ i) => {
    const put = (/** @type {string} */ value) => seats.splice(i, 1, value);
    const isHeld = holder.startsWith("@");
    const invitee = html`<label><span>Name for seat ${i + 1}</span><input required autocapitalize="none"
      .value=${holder.slice(1)} @input=${onValue((name) => put(`@${name.trim().replace(/^@/, "")}`))}></label>`;
    return html`<li>
      <div class="fields">${select(`Seat ${i + 1}`, HOLDERS, isHeld ? "@" : holder, put)}${isHeld ? invitee : nothing}</div>
      ${seats.length > least ? button("✕", () => seats.splice(i, 1), `Remove seat ${i + 1}`) : nothing}
    </li>`;
  };
  return html`<ol class="entries">${seats.map(seat)}</ol>
    ${seats.length < most ? button("Add a seat", () => seats.push("open")) : nothing}`;
}
