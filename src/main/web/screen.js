/**
 * What a page is given. The signal ends when the reader leaves it.
 * @typedef {{ name: string, query: URLSearchParams, signal: AbortSignal }} Visit
 * @typedef {{ title: string, view: () => unknown }} Page
 */

/** Tells the shell to `draw` the page again, or to `open` the one that the address names. */
export const shell = new EventTarget();

let isDue = false;

export function redraw() {
  if (!isDue) {
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      shell.dispatchEvent(new Event("draw"));
    });
  }
}

/** @param {string} address */
export function go(address) {
  history.pushState({ from: location.pathname + location.search + location.hash }, "", address);
  shell.dispatchEvent(new Event("open"));
}

/** Like `go`, but the back button skips the page that is left. @param {string} address */
export function forward(address) {
  history.replaceState(null, "", address);
  shell.dispatchEvent(new Event("open"));
}

/** Runs work one call at a time, and once more if it was asked for meanwhile. @param {() => Promise<void>} work */
export function coalesced(work) {
  /** @type {Promise<void>} */
  let last = Promise.resolve();
  let isQueued = false;
  const run = () => {
    isQueued = false;
    return work().finally(redraw);
  };
  return () => {
    if (!isQueued) {
      isQueued = true;
      last = last.then(run, run);
    }
    return last;
  };
}
