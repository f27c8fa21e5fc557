/** @import { Query } from "./api.js" */
import { html, nothing } from "../lib.js";
import { Task } from "../parts/task.js";
import { get } from "./api.js";

/** A paged list, as far as the reader has asked for it. @template T */
export class Listing {
  /** @type {T[]} */
  items = [];
  /** @type {string | null | undefined} */
  #next;
  #task = new Task();

  /** @param {string} path @param {Query} query @param {AbortSignal} signal */
  constructor(path, query, signal) {
    /** @type {(page: Query) => Promise<{ items: T[], next?: string | null }>} */
    this.read = (page) => get(path, { query: { ...query, ...page }, signal });
  }

  async load() {
    const page = await this.read({ limit: Math.min(500, Math.max(20, this.items.length)) });
    this.items = page.items;
    this.#next = page.next;
  }

  moreButton() {
    const more = this.#task.click(async () => {
      const page = await this.read({ cursor: this.#next });
      this.items.push(...page.items);
      this.#next = page.next;
    });
    return this.#next ? html`<button @click=${more}>Show more</button>${this.#task.report()}` : nothing;
  }
}
