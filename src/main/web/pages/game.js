/** @import { BestResults, Leader } from "api" */
/** @import { Page, Visit } from "../screen.js" */
import { html } from "../lib.js";
import { bestResults } from "../parts/best-results.js";
import { playerLink, programTag, table } from "../parts/controls.js";
import { rules } from "../parts/rules.js";
import { Task } from "../parts/task.js";
import { get } from "../server/api.js";
import { gameDetails } from "../server/games.js";
import { Listing } from "../server/listing.js";
import { gameCard } from "./front.js";
import { PROVISIONAL, rating } from "./player.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function gamePage({ name, signal }) {
  const game = await gameDetails(name);
  /** @type {Listing<Leader>} */
  const leaders = new Listing(`/games/${game.id}/leaderboard`, {}, signal);
  await leaders.load();
  /** @type {BestResults} */
  const best = await get(`/games/${game.id}/best-results`, { signal });
  const task = new Task();
  const line = (/** @type {Leader} */ leader) => [
    leader.rank,
    [playerLink(leader.player), programTag(leader)],
    rating(leader),
    leader.ratedMatches,
  ];
  const leaderboard = () => html`<section class="panel">
    <h2>Leaderboard</h2>
    ${
      leaders.items.length === 0
        ? html`<p class="quiet">Nobody is rated yet. Matches between people, from the usual set-up, count.</p>`
        : html`${table("Leaderboard", ["#", "Player", "Rating", "Matches"], leaders.items.map(line))}${PROVISIONAL}`
    }
    ${leaders.moreButton()}
  </section>`;
  return {
    title: game.title,
    view: () => html`<div class="columns">
      <div class="stack">${gameCard(game, task)}${game.mode === "competitive" ? leaderboard() : bestResults(best)}</div>
      <section class="panel"><h1>How to play</h1>${rules(game)}</section>
    </div>`,
  };
}
