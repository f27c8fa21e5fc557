/** @import { GameDetails, GameSummary } from "api" */
import { all, get } from "./api.js";

/** @type {GameSummary[]} */
export const games = [];

/** @type {Map<string, GameDetails>} */
const known = new Map();

export async function loadGames() {
  if (games.length === 0) {
    games.splice(0, Number.POSITIVE_INFINITY, ...(await all("/games")));
  }
}

/** @param {string} id */
export function gameTitle(id) {
  return games.find((game) => game.id === id)?.title ?? id;
}

/** @param {string} id @returns {Promise<GameDetails>} */
export async function gameDetails(id) {
  /** @type {GameDetails} */
  const game = known.get(id) ?? (await get(`/games/${encodeURIComponent(id)}`));
  known.set(id, game);
  return game;
}
