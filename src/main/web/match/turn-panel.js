/** @import { TurnAnswer } from "api" */
/** @import { Turn } from "./turn.js" */
import { openDialog } from "../board/cards.js";
import { compact } from "../board/display.js";
import { partsOf } from "../board/picture.js";
import { html, nothing } from "../lib.js";
import { button } from "../parts/controls.js";
import { inbox } from "../server/inbox.js";
import { commandLine } from "./command-line.js";
import { hint } from "./hints.js";
import { nextStep, readButton, wordButtons } from "./picking.js";
import { resultPanel } from "./result.js";
import { sentences } from "./story.js";

/** A preview with more letters than this is cut short, and has a button for the rest. */
const ROOM = { compact: 95, wide: 320 };

/** The prompt, and the ways to answer it. @param {Turn} turn */
export function turnPanel(turn) {
  const { match, legal, isRunning, isPlaying, reading } = turn.table;
  if (turn.playback.frame && !turn.preview) {
    return html`<section class="panel turn" aria-label="Playback">${turn.playback.controls()}</section>`;
  }
  if (!isRunning) {
    return resultPanel(match, turn.task);
  }
  return html`<section class="panel turn ${legal.items.length > 0 ? "awaited" : ""}" aria-label="Turn" data-version=${match.version}>
    ${turn.task.report()} ${reading.report()}
    ${turn.isPlayed ? html`<p class="prompt" role="status">Your move is played.</p>` : turn.preview ? preview(turn, turn.preview) : choosing(turn)}
    ${isPlaying && (turn.isTyping || !compact.matches) ? commandLine(turn) : nothing}
  </section>`;
}

/** @param {Turn} turn */
function choosing(turn) {
  const { choice, table } = turn;
  if (table.legal.items.length === 0) {
    const elsewhere = inbox.items.find(({ id }) => id !== table.match.id);
    return html`<p class="prompt" role="status">${table.legal.clickPrompt}</p>
      <div class="choices">${elsewhere ? html`<a class="button" href="/matches/${elsewhere.id}">Next match that waits for you</a>` : nothing}</div>`;
  }
  const words = wordButtons(choice, (part) => turn.pick(part));
  if (choice.picked.length > 0) {
    return html`<p class="prompt" role="status">${choice.command ? "Working it out…" : nextStep(choice, table.picture)}</p>
      ${hint("Cancel lets go of what you have picked.")}
      <div class="choices">${words} ${button("Cancel", () => turn.cancel())} ${readButton(choice, table.picture)}</div>`;
  }
  const hasCards = partsOf(table.picture).tiles.some((tile) => tile.text);
  const type = () => Object.assign(turn, { isTyping: !turn.isTyping });
  return html`<p class="prompt" role="status"><b>Your turn.</b> ${table.legal.clickPrompt}</p>
    ${hint(`Blue marks what you can pick.${hasCards ? " Hold a card to read it." : ""}`)}
    <div class="choices">${words} ${compact.matches ? button("Type", type, "Type a command") : nothing}</div>`;
}

/** @param {Turn} turn @param {{ commands: string, answer: TurnAnswer }} previewed */
function preview(turn, { commands, answer }) {
  const { choice, table, task } = turn;
  const paragraphs = told(answer);
  const whole = paragraphs.join(" ");
  const room = (compact.matches ? ROOM.compact : ROOM.wide) - commands.length;
  const isCut = whole.length > room;
  const shown = isCut ? `${whole.slice(0, Math.max(0, whole.lastIndexOf(" ", room)))}…` : whole;
  const showAll = () =>
    openDialog("If you confirm", html`<code>${commands}</code>${paragraphs.map((text) => html`<p>${text}</p>`)}`);
  const mayAdd = choice.command && choice.next.size > 0;
  return html`<p class="prompt preview" role="status"><code>${commands}</code> ${turn.rehearsal.frame?.text || shown}</p>
    ${mayAdd ? html`<small>Confirm, or pick more to add to it.</small>` : hint("This is a preview. Nothing is played until you confirm.")}
    <div class="choices">
      <button class="primary confirm" aria-busy=${task.isBusy} @click=${task.click(() => turn.confirm())}>Confirm</button>
      ${button("Cancel", () => turn.cancel())} ${isCut ? button("Show all", showAll) : nothing} ${readButton(choice, table.picture)}
      ${mayAdd ? wordButtons(choice, (part) => turn.pick(part)) : nothing}
    </div>`;
}

/** @param {TurnAnswer} answer */
function told({ entries, unplayed, uncertain, undecided, forecast }) {
  const left = unplayed.slice(undecided ? 1 : 0);
  return [
    ...entries.map((entry) => sentences(entry.events)),
    undecided &&
      `${entries.length > 0 ? `Then comes ${undecided}, whose` : "Its"} result is known only once it is played.`,
    forecast && `If nothing else changes: ${sentences(forecast.events)} ${forecast.outlook}`,
    uncertain && !undecided && !forecast && "What follows is left to chance, or hidden.",
    left.length > 0 && `Not played after that: ${left.join("; ")}.`,
  ].filter(Boolean);
}
