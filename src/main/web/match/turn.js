/** @import { TurnAnswer } from "api" */
/** @import { Scene } from "./board.js" */
/** @import { Table } from "./table.js" */
import { Task } from "../parts/task.js";
import { redraw } from "../screen.js";
import { send, text } from "../server/api.js";
import { framing } from "./board.js";
import { Choice } from "./choice.js";

/** The turn that the player is putting together, by clicking or typing, and its preview. */
export class Turn {
  task = new Task();
  typed = "";
  /** What awaits confirming. @type {{ commands: string, answer: TurnAnswer, picture: string, seen: number } | undefined} */
  preview;
  #previewing = new AbortController();

  /** @param {Table} table @param {() => void} onPreview */
  constructor(table, onPreview) {
    this.table = table;
    this.onPreview = onPreview;
    this.choice = new Choice(table.legal.items);
    // In a simultaneous phase, a teammate's move must not knock the card out of the player's hand.
    table.addEventListener("change", () => {
      this.choice = this.task.isBusy ? new Choice(table.legal.items) : this.choice.among(table.legal.items);
      this.#show(this.choice.command?.text);
    });
  }

  /** @returns {Scene} */
  get scene() {
    const { next, clicks, command } = this.choice;
    const previewed = this.preview?.picture;
    const hasParts = previewed && [...next].every((part) => previewed.includes(`id="${part}"`));
    if (this.preview && !command) {
      return { picture: this.preview.picture };
    }
    return { picture: hasParts ? previewed : this.table.picture, next, picked: command?.clicks ?? clicks };
  }

  /** @param {string} part */
  pick(part) {
    const choice = this.choice.after(part);
    if (!this.task.isBusy && choice !== this.choice) {
      this.#choose(choice, choice.command?.text);
    }
  }

  previewTyped() {
    this.#choose(new Choice(this.table.legal.items), this.typed.trim() || undefined);
  }

  cancel() {
    this.#choose(new Choice(this.table.legal.items), undefined);
  }

  async confirm() {
    const { preview } = this;
    if (preview) {
      await this.table.post("/commands", { body: preview.commands, query: { seen: preview.seen }, once: true });
      this.typed = "";
      this.cancel();
    }
  }

  /** @param {Choice} choice @param {string | undefined} commands */
  #choose(choice, commands) {
    this.task.problem = "";
    this.choice = choice;
    this.#show(commands);
  }

  /** @param {string | undefined} commands */
  async #show(commands) {
    this.#previewing.abort();
    this.#previewing = new AbortController();
    this.preview = undefined;
    redraw();
    if (commands === undefined) {
      return;
    }
    const { path, match } = this.table;
    const request = {
      body: commands,
      safe: true,
      signal: AbortSignal.any([this.#previewing.signal, this.table.signal]),
    };
    try {
      /** @type {TurnAnswer} */
      const answer = await send("POST", `${path}/preview`, request);
      const picture = await text("POST", `${path}/preview/board.svg`, { ...request, query: framing() });
      request.signal.throwIfAborted();
      this.preview = { commands, answer, picture, seen: match.version };
      redraw();
      queueMicrotask(this.onPreview);
    } catch (failure) {
      this.task.fail(failure);
    }
  }
}
