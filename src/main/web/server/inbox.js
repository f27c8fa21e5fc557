/** @import { Update, WaitingMatch } from "api" */
import { coalesced } from "../screen.js";
import { all } from "./api.js";
import { session } from "./session.js";
import { follow, OWN_STREAM } from "./streams.js";

const HIDDEN_TAB_POLL_MS = 60_000;

/** The matches that wait for the player. It says `notice` whenever the server may have news for them, and passes each `update` on. */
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
      follow(OWN_STREAM, this.#following.signal, (event) => {
        const update = /** @type {Update | null} */ (event);
        this.dispatchEvent(new CustomEvent("update", { detail: update }));
        if (!update || update.type === "notice") {
          this.refresh();
          this.dispatchEvent(new Event("notice"));
        }
      });
    }
  }
}

export const inbox = new Inbox();

setInterval(() => document.hidden && inbox.refresh(), HIDDEN_TAB_POLL_MS);
