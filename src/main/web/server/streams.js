/** @import { Ticket } from "api" */
import { send, url } from "./api.js";
import { backOff, connection } from "./connection.js";
import { session } from "./session.js";

/**
 * Calls `changed` for each event of a stream, and with null whenever events may have been missed. A browser allows a
 * site six connections, so a hidden tab lets go of its own.
 * @param {string} path
 * @param {AbortSignal} signal ends it
 * @param {(event: unknown) => void} changed
 * @param {() => number | undefined} [after] where the stream is to begin
 */
export async function follow(path, signal, changed, after = () => undefined) {
  let failures = 0;
  while (!signal.aborted) {
    if (document.hidden) {
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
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

/**
 * Lasts as long as the stream, and says whether it ever opened.
 * @type {(...following: Required<Parameters<typeof follow>>) => Promise<boolean>}
 */
async function connect(path, signal, changed, after) {
  /** @type {Ticket | null} */
  const pass = session.account && (await send("POST", "/tickets", { safe: true, signal }));
  signal.throwIfAborted();
  const source = new EventSource(url(path, { ticket: pass?.ticket, after: after() }));
  const listening = new AbortController();
  let wasOpen = false;
  source.onopen = () => {
    wasOpen = true;
    connection.report(false);
    changed(null);
  };
  source.onmessage = (message) => changed(JSON.parse(message.data));
  await new Promise((end) => {
    source.onerror = end;
    signal.addEventListener("abort", end, { signal: listening.signal });
    addEventListener("offline", end, { signal: listening.signal });
    document.addEventListener("visibilitychange", end, { signal: listening.signal });
  });
  listening.abort();
  source.close();
  return wasOpen;
}
