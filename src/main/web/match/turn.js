/** @import { TurnAnswer } from "api" */
/** @import { Scene } from "../board/board.js" */
/** @import { Frame } from "../board/film.js" */
/** @import { Table } from "./table.js" */
import { Choice } from "../board/choice.js";
import { reducedMotion } from "../board/display.js";
import { film } from "../board/film.js";
import { stageName } from "../board/picture.js";
import { Playback } from "../board/playback.js";
import { Task } from "../parts/task.js";
import { redraw } from "../screen.js";
import { send } from "../server/api.js";
import { countMove } from "./hints.js";

const PREVIEW_MS = 3000;
const LIVE_MOVE_MS = 9000;

/** The turn that the player is putting together, by clicking or typing, and its preview. */
export class Turn {
  task = new Task();
  typed = "";
  isTyping = false;
  /** Whether the server has accepted the move, and the board has yet to show it. */
  isPlayed = false;
  /** What awaits confirming. @type {{ commands: string, answer: TurnAnswer, rest: Frame, seen: number } | undefined} */
  preview;
  /** Plays the preview. */
  rehearsal = new Playback();
  /** Plays what has really happened. */
  playback = new Playback();
  #previewing = new AbortController();
  #sending = new AbortController();

  /** @param {Table} table @param {() => void} onPreview */
  constructor(table, onPreview) {
    this.table = table;
    this.onPreview = onPreview;
    this.choice = new Choice(table.legal.items);
    table.addEventListener("change", () => this.#follow());
    table.signal.addEventListener("abort", () => this.playback.skip());
  }

  /** @returns {Scene} */
  get scene() {
    const { marks, command } = this.choice;
    if (!this.preview) {
      return this.playback.scene ?? { picture: this.table.picture, ...marks };
    }
    const shown = this.rehearsal.scene ?? { picture: this.preview.rest.picture };
    const hasParts = [...marks.next].every((part) => shown.picture.includes(`id="${part}"`));
    return {
      ...(hasParts || !command ? shown : { picture: this.table.picture }),
      ...(command ? marks : {}),
      isSupposed: true,
    };
  }

  /** A click during a film ends the film. @param {string} part */
  pick(part) {
    const choice = this.choice.after(part);
    if (this.playback.frame) {
      this.playback.skip();
    } else if (choice !== this.choice && !this.task.isBusy) {
      this.#choose(choice, choice.command?.text);
    } else if (part && choice.next.size > 0 && !this.task.isBusy) {
      this.task.problem = "No move uses that now. Pick what is framed in blue.";
      redraw();
    }
  }

  previewTyped() {
    this.playback.skip();
    this.#choose(new Choice(this.table.legal.items), this.typed.trim() || undefined);
  }

  /** It also stops a move that is waiting for the connection. */
  cancel() {
    this.#sending.abort();
    this.#choose(new Choice(this.table.legal.items), undefined);
  }

  async confirm() {
    const { preview, table } = this;
    if (!preview) {
      return "";
    }
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    const delivery = { isPossible: false };
    try {
      await table.play({
        body: preview.commands,
        query: { seen: preview.seen },
        once: true,
        signal,
        delivery,
      });
    } catch (failure) {
      table.refresh();
      if (!signal.aborted) {
        throw failure;
      }
      return delivery.isPossible
        ? "It is not sent again, but it may have arrived already. The board will show whether it did."
        : "The move was not sent.";
    }
    countMove();
    // The move is played, so there is nothing left to cancel while the board is read.
    Object.assign(this, { typed: "", isTyping: false, isPlayed: true });
    redraw();
    await table.refresh().finally(() => Object.assign(this, { isPlayed: false }));
    this.#choose(new Choice(table.legal.items), undefined);
    return "";
  }

  /** In a simultaneous phase, a teammate's move must not knock the card out of the player's hand. */
  #follow() {
    const { legal, frames } = this.table;
    const rest = this.task.isBusy ? (this.rehearsal.frame ?? this.preview?.rest) : undefined;
    this.choice = this.task.isBusy ? new Choice(legal.items) : this.choice.among(legal.items);
    this.task.outcome = "";
    if (this.choice.picked.length === 0) {
      // What the preview has shown is not shown again.
      const seen = frames.findIndex((frame) => frame.version === rest?.version && frame.step === rest.step);
      const fresh = frames.map((frame, place) =>
        place === seen ? { ...frame, step: 0, text: "", slides: [], touches: [] } : frame,
      );
      this.playback.add(fresh.slice(Math.max(0, seen)), LIVE_MOVE_MS);
    }
    this.#show(this.choice.command?.text);
  }

  /** @param {Choice} choice @param {string | undefined} commands */
  #choose(choice, commands) {
    Object.assign(this.task, { problem: "", outcome: "" });
    this.choice = choice;
    this.#show(commands);
  }

  /** @param {string | undefined} commands */
  async #show(commands) {
    this.#previewing.abort();
    this.#previewing = new AbortController();
    this.preview = undefined;
    this.rehearsal.skip();
    if (commands === undefined) {
      return;
    }
    const { path, match, picture } = this.table;
    const request = {
      body: commands,
      safe: true,
      signal: AbortSignal.any([this.#previewing.signal, this.table.signal]),
    };
    try {
      /** @type {TurnAnswer} */
      const answer = await send("POST", `${path}/preview`, request);
      const frames = await film(`${path}/preview/frames`, request);
      request.signal.throwIfAborted();
      // A march that ends in a battle is judged by its route, so the preview stays on the stage where the choice was made.
      const end = frames.findLastIndex((frame) => stageName(frame.picture) === stageName(picture));
      const rest = frames.at(end);
      this.preview = rest && { commands, answer, rest, seen: match.version };
      this.rehearsal.add(reducedMotion.matches ? [] : frames.slice(0, end + 1), PREVIEW_MS);
      redraw();
      queueMicrotask(this.onPreview);
    } catch (failure) {
      this.task.fail(failure);
    }
  }
}
