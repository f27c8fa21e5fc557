/** @import { GameRecord, MatchSummary, PlayerRecord } from "api" */
/** @import { Page, Visit } from "../screen.js" */
import { html } from "../lib.js";
import { programTag, table } from "../parts/controls.js";
import { matchList } from "../parts/match-list.js";
import { duration, moment } from "../parts/words.js";
import { get } from "../server/api.js";
import { gameTitle } from "../server/games.js";
import { Listing } from "../server/listing.js";
import { session } from "../server/session.js";
import { blockControls } from "../settings/blocks.js";
import { tournamentList } from "../tournament/list.js";

const HEADINGS = ["Game", "Rating", "Won", "Drawn", "Lost", "Timeouts", "Answers in"];

export const PROVISIONAL = html`<small>A rating with a ? is unsure: it has few matches behind it, or none for a long time.</small>`;

/** @param {{ rating: number, provisional: boolean, ratedMatches: number }} standing */
export function rating(standing) {
  return standing.ratedMatches === 0 ? "–" : `${standing.rating}${standing.provisional ? "?" : ""}`;
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function playerPage({ name, signal }) {
  /** @type {PlayerRecord} */
  const player = await get(`/players/${name}`, { signal });
  /** @type {Listing<MatchSummary>} */
  const matches = new Listing("/matches", { player: player.name }, signal);
  await matches.load();
  const blocks = session.account && session.account.name !== player.name ? await blockControls(signal) : undefined;
  const line = (/** @type {GameRecord} */ record) => [
    html`<a href="/games/${record.game}">${gameTitle(record.game)}</a>`,
    rating(record),
    record.wins,
    record.draws,
    record.losses,
    record.timeouts,
    record.typicalAnswer ? duration(record.typicalAnswer) : "–",
  ];
  const challenge = html`<a class="button" href="/new?invite=${encodeURIComponent(player.name)}">Invite to a match</a>`;
  return {
    title: player.name,
    view: () => html`<div class="stack column">
      <div class="heading"><h1><bdi>${player.name}</bdi>${programTag(player)}</h1>${player.name === session.account?.name ? "" : challenge}</div>
      <section class="panel">
        <h2>Record</h2>
        <p class="quiet">Here since ${moment(player.createdAt)}.</p>
        ${player.games.length > 0 ? [table("Record", HEADINGS, player.games.map(line)), PROVISIONAL] : "No finished match yet."}
      </section>
      ${tournamentList("Tournament wins", player.tournamentWins)} ${matchList("Matches", matches.items, matches)} ${blocks?.buttons(player.name)}
    </div>`,
  };
}
