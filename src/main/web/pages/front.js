/** @import { GameSummary, MatchState } from "api" */
/** @import { Page } from "../screen.js" */
import { html, nothing } from "../lib.js";
import { AccountForm, withAccount } from "../parts/account.js";
import { usualSeats } from "../parts/seating.js";
import { Task } from "../parts/task.js";
import { count, players } from "../parts/words.js";
import { go } from "../screen.js";
import { send, url } from "../server/api.js";
import { games } from "../server/games.js";
import { inbox } from "../server/inbox.js";
import { session } from "../server/session.js";

/** @returns {Promise<Page>} */
export async function frontPage() {
  const form = new AccountForm("up");
  const cards = games.map((game) => ({ game, task: new Task() }));
  const waiting = () => {
    const turns = inbox.items.length;
    return turns > 0 ? html`<a class="button primary" href="/matches">Play your ${count(turns, "turn")}</a>` : nothing;
  };
  return {
    title: "",
    view: () => html`<div class="welcome">
        <h1>A turn today, a turn tomorrow.</h1>
        <p>Play friends or bots at your own pace. Every match is kept, and can be replayed move by move.</p>
        ${waiting()}
      </div>
      <div class="cards">${cards.map(({ game, task }) => gameCard(game, task))} ${session.account ? nothing : form.view()}</div>
      <p class="quiet">Programs play too: see <a href="/q/swagger-ui/">the API</a>.</p>`,
  };
}

/** @param {GameSummary} game @param {Task} task */
export function gameCard(game, task) {
  const seats = usualSeats(game, "bot");
  const play = async () => {
    /** @type {MatchState} */
    const match = await send("POST", "/matches", { body: { game: game.id, seats }, once: true });
    go(`/matches/${match.id}`);
  };
  const label = seats.length === 1 ? "Play solo" : game.mode === "cooperative" ? "Play with a bot" : "Play a bot";
  return html`<article class="card" aria-label=${game.title}>
    <a href="/games/${game.id}" tabindex="-1"><img src=${url(`/games/${game.id}/picture.svg`)} alt="A match of ${game.title}"></a>
    <h2><a href="/games/${game.id}">${game.title}</a></h2>
    <p class="quiet">${players(game)}${game.maxSeats > 1 ? ` · ${game.mode}` : ""}</p>
    <p class="grow">${game.summary}</p>
    ${task.report()}
    <div class="row">
      <button class="primary" @click=${task.click(() => withAccount(play))}>${label}</button>
      <a class="button" href="/new?game=${game.id}">${game.maxSeats > 1 ? "Invite a friend" : "Set it up"}</a>
    </div>
  </article>`;
}
