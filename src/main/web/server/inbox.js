/** @import { WaitingMatch } from "api" */
import { coalesced } from "../screen.js";
import { all } from "./api.js";
import { session } from "./session.js";
import { follow } from "./streams.js";

const HIDDEN_TAB_POLL_MS = 60_000;

/** The matches that wait for the player. It says `notice` whenever the server may have news for them. */
class Inbox extends EventTarget {
  /** @type {WaitingMatch[]} */
  items = [];
  #following = new AbortController();

  refresh = coalesced(async () => {
    this.items = session.account ? await all("/me/inbox").catch(() => []) : [];
  });

  /** Follows whoever is signed in now. */
  restart() {
    this.#following.abort();
    this.#following = new AbortController();
    this.refresh();
    if (session.account) {
      follow("/me/stream", this.#following.signal, () => {
        this.refresh();
        this.dispatchEvent(new Event("notice"));
      });
    }
  }
}

export const inbox = new Inbox();

setInterval(() => document.hidden && inbox.refresh(), HIDDEN_TAB_POLL_MS);
