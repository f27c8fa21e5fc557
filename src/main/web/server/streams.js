/** @import { Ticket } from "api" */
import { send, url } from "./api.js";
import { backOff, connection } from "./connection.js";
import { session } from "./session.js";
import { windows } from "./windows.js";

const POLL_MS = 3000;

/** Whichever window leads follows this one, so the others need hardly look. */
export const OWN_STREAM = "/me/updates/stream";
const OWN_POLL_MS = 60_000;

/**
 * Calls `changed` for each event of a stream, and with null whenever events may have been missed. A window that does not lead holds no
 * stream: it looks now and then, and not at all while it is hidden.
 * @param {string} path
 * @param {AbortSignal} signal ends it
 * @param {(event: unknown) => void} changed
 * @param {() => number | undefined} [after] where the stream is to begin
 */
export async function follow(path, signal, changed, after = () => undefined) {
  let failures = 0;
  windows.addEventListener(path, (event) => document.hidden || changed(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
  while (!signal.aborted) {
    if (document.hidden) {
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
      if (!signal.aborted && !windows.isLeading) {
        changed(null);
      }
    } else if (!windows.isLeading) {
      await changeOfLeader(path === OWN_STREAM ? OWN_POLL_MS : POLL_MS);
      if (!signal.aborted) {
        changed(null);
      }
    } else {
      const wasOpen = await connect(path, signal, changed, after).catch(() => false);
      failures = wasOpen ? 0 : failures + 1;
      if (!signal.aborted && !document.hidden) {
        // This read also finds out whether it is the connection that has failed.
        changed(null);
        await backOff(failures);
      }
    }
  }
}

/** @param {number} mostMs */
function changeOfLeader(mostMs) {
  const signal = AbortSignal.timeout(mostMs);
  return new Promise((end) => {
    windows.addEventListener("change", end, { signal });
    signal.addEventListener("abort", end);
  });
}

/**
 * Lasts as long as the stream, and says whether it ever opened.
 * @type {(...following: Required<Parameters<typeof follow>>) => Promise<boolean>}
 */
async function connect(path, signal, changed, after) {
  /** @type {Ticket | null} */
  const pass = session.account && (await send("POST", "/tickets", { safe: true, signal }));
  signal.throwIfAborted();
  if (!windows.isLeading) {
    return true;
  }
  const source = new EventSource(url(path, { ticket: pass?.ticket, after: after() }));
  const listening = new AbortController();
  let wasOpen = false;
  source.onopen = () => {
    wasOpen = true;
    connection.report(false);
    changed(null);
    windows.passOn(path, null);
  };
  source.onmessage = (message) => {
    changed(JSON.parse(message.data));
    windows.passOn(path, JSON.parse(message.data));
  };
  await new Promise((end) => {
    source.onerror = end;
    signal.addEventListener("abort", end, { signal: listening.signal });
    addEventListener("offline", end, { signal: listening.signal });
    windows.addEventListener("change", end, { signal: listening.signal });
  });
  listening.abort();
  source.close();
  return wasOpen;
}
