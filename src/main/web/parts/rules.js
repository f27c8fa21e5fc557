/** @import { GameDetails } from "api" */
import { html, marked, unsafeHTML } from "../lib.js";

/** @type {WeakMap<GameDetails, string>} */
const rendered = new WeakMap();

/** The only markup that is not escaped: the rules are the server's own text, never a user's. @param {GameDetails} game */
export function rules(game) {
  if (!rendered.has(game)) {
    rendered.set(game, marked(game.rules.replace(/^# .*/, ""), { async: false }));
  }
  return html`<div class="rules">${unsafeHTML(rendered.get(game))}</div>`;
}
