/** @import { Page, Visit } from "./screen.js" */
import { html, keyed, nothing, render } from "./lib.js";
import { devicePage } from "./pages/device.js";
import { frontPage } from "./pages/front.js";
import { gamePage } from "./pages/game.js";
import { lettersPage } from "./pages/letters.js";
import { matchPage } from "./pages/match.js";
import { matchesPage } from "./pages/matches.js";
import { newMatchPage } from "./pages/new-match.js";
import { newTournamentPage } from "./pages/new-tournament.js";
import { operatorPage } from "./pages/operator.js";
import { playerPage } from "./pages/player.js";
import { replayPage } from "./pages/replay.js";
import { settingsPage } from "./pages/settings.js";
import { signInPage } from "./pages/sign-in.js";
import { tournamentPage } from "./pages/tournament.js";
import { tournamentsPage } from "./pages/tournaments.js";
import { takeRefusal } from "./parts/account.js";
import { go, redraw, shell } from "./screen.js";
import { Refusal } from "./server/api.js";
import { connection } from "./server/connection.js";
import { loadGames } from "./server/games.js";
import { inbox } from "./server/inbox.js";
import { loadOffer, offer } from "./server/offer.js";
import { loadStanding, standing } from "./server/profile.js";
import { session } from "./server/session.js";
import { isSignOutPending, revokeLeftovers } from "./server/sign-out.js";

/** WebClient.java serves this page at the same addresses. @type {[RegExp, (visit: Visit) => Promise<Page>][]} */
const ROUTES = [
  [/^\/$/, frontPage],
  [/^\/sign-in$/, signInPage],
  [/^\/new$/, newMatchPage],
  [/^\/settings$/, settingsPage],
  [/^\/letters$/, lettersPage],
  [/^\/device$/, devicePage],
  [/^\/tournaments\/?$/, tournamentsPage],
  [/^\/tournaments\/new$/, newTournamentPage],
  [/^\/tournaments\/(\w+)\/?$/, tournamentPage],
  [/^\/operator$/, operatorPage],
  [/^\/matches\/?$/, matchesPage],
  [/^\/matches\/(\w+)\/?$/, matchPage],
  [/^\/matches\/(\w+)\/replay$/, replayPage],
  [/^\/games\/([\w-]+)$/, gamePage],
  [/^\/players\/([^/]+)$/, playerPage],
];

/** @type {Page} */
const LOADING = { title: "", view: () => html`<p class="quiet">Loading…</p>` };

let page = LOADING;
/** Why what the visitor signed in to do did not work, unless the page says so itself. */
let setback = "";
let visit = new AbortController();

async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  page = LOADING;
  setback = "";
  redraw();
  const opened = await load(signal).catch((failure) => (signal.aborted ? LOADING : apology(failure)));
  if (!signal.aborted) {
    page = opened;
    setback = takeRefusal()?.message ?? "";
    draw();
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

/** @param {AbortSignal} signal */
async function load(signal) {
  await Promise.all([loadGames(), loadOffer()]);
  signal.throwIfAborted();
  for (const [pattern, openPage] of ROUTES) {
    const found = pattern.exec(location.pathname);
    if (found) {
      return openPage({ name: found[1] ?? "", query: new URLSearchParams(location.search), signal });
    }
  }
  throw new Refusal("There is no such page.");
}

/** @param {unknown} failure @returns {Page} */
function apology(failure) {
  if (!(failure instanceof Refusal)) {
    throw failure;
  }
  const hint = html`<p>If it is private and yours, <a href="/sign-in">sign in</a> to see it.</p>`;
  const mayBePrivate = !session.account && /^\/(matches|tournaments)\//.test(location.pathname);
  return {
    title: "Not here",
    view: () => html`<h1>Not here</h1><p role="alert">${failure.message}</p>${mayBePrivate ? hint : nothing}`,
  };
}

/** @param {string} path @param {unknown} label */
function tab(path, label) {
  return html`<a href=${path} aria-current=${location.pathname === path ? "page" : nothing}>${label}</a>`;
}

function draw() {
  const waiting = inbox.items.length;
  const badge = waiting > 0 ? html` <span class="badge" title="Waiting for you">${waiting}</span>` : nothing;
  document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${page.title ? `${page.title} · ` : ""}Turnpost`;
  render(
    html`<header class="top">
        <a class="brand" href="/" aria-label="Turnpost"><img src="/web/icon.svg" alt=""><span>Turnpost</span></a>
        <nav>
          ${tab("/matches", html`Matches${badge}`)} <span class="wide">${tab("/new", "New match")}</span> ${tab("/tournaments", "Tournaments")}
          ${session.account && offer.demoInbox ? tab("/letters", "Letters") : nothing}
          ${standing.isOperator ? tab("/operator", "Operator") : nothing}
          ${session.account ? tab("/settings", "Settings") : tab("/sign-in", "Sign in")}
        </nav>
      </header>
      ${connection.isLost ? html`<p class="lost" role="alert">The connection is lost. Trying again…</p>` : nothing}
      ${isSignOutPending() ? html`<p class="lost" role="alert">You are signed out here, but the server does not know yet. It is told once this browser reaches it.</p>` : nothing}
      <main tabindex="-1">${setback ? html`<p class="panel column problem" role="alert">${setback}</p>` : nothing}${keyed(page, page.view())}</main>`,
    document.body,
  );
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = event.button === 0 && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
  if (
    link &&
    isPlain &&
    !link.download &&
    link.origin === location.origin &&
    ROUTES.some(([pattern]) => pattern.test(link.pathname))
  ) {
    event.preventDefault();
    go(link.href);
  }
});
shell.addEventListener("draw", draw);
shell.addEventListener("open", open);
addEventListener("popstate", open);
session.addEventListener("change", () => {
  inbox.restart();
  loadStanding();
  open();
});
revokeLeftovers();
// For the clocks.
setInterval(redraw, 1000);
inbox.restart();
loadStanding();
open();
