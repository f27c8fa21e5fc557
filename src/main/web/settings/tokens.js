/** @import { NewToken, TokenInfo } from "api" */
import { html, nothing } from "../lib.js";
import { copyable } from "../parts/controls.js";
import { SCOPES } from "../parts/scopes.js";
import { Task } from "../parts/task.js";
import { moment } from "../parts/words.js";
import { forward } from "../screen.js";
import { all, Refusal, send } from "../server/api.js";
import { signOut } from "../server/sign-out.js";

const DAY_MS = 86_400_000;
const LIVES = { 0: "Until I revoke it", 1: "A day", 30: "30 days", 365: "A year" };

/** @param {TokenInfo} token */
function facts({ scopes, expiresAt, lastUsedAt, createdAt }) {
  return [
    scopes?.map((scope) => SCOPES[scope][0]).join(", ") ?? "Every right",
    lastUsedAt ? `last used ${moment(lastUsedAt)}` : `made ${moment(createdAt)}, with no use on record`,
    expiresAt && `${Date.parse(expiresAt) > Date.now() ? "expires" : "expired"} ${moment(expiresAt)}`,
  ].filter(Boolean);
}

/** @param {AbortSignal} signal */
export async function tokensPanel(signal) {
  /** @type {() => Promise<TokenInfo[]>} */
  const list = () => all("/me/tokens", { signal });
  let tokens = await list();
  /** @type {NewToken | undefined} */
  let fresh;
  const task = new Task();

  const make = task.submit(async ({ label, days }, form) => {
    const scopes = new FormData(form).getAll("scope");
    if (scopes.length === 0) {
      throw new Refusal("Tick at least one thing that the program may do.");
    }
    const expiresAt = Number(days) > 0 ? new Date(Date.now() + Number(days) * DAY_MS) : undefined;
    fresh = await send("POST", "/me/tokens", { body: { label, scopes, expiresAt } });
    form.reset();
    tokens = await list();
  });
  const revoke = (/** @type {TokenInfo} */ token) =>
    task.click(async () => {
      await send("DELETE", `/me/tokens/${token.id}`);
      fresh = undefined;
      tokens = await list();
    });
  const leave = () => {
    signOut();
    forward("/");
  };
  const line = (/** @type {TokenInfo} */ token) => html`<li>
    <span class="grow"><bdi>${token.label ?? "No label"}</bdi><small>${facts(token).join(" · ")}</small></span>
    ${token.current ? "This browser" : html`<button type="button" @click=${revoke(token)}>Revoke</button>`}
  </li>`;

  return {
    signOut: () => html`<button @click=${leave}>Sign out</button>`,
    view: () => html`<form class="panel" aria-label="Tokens" @submit=${make}>
      <h2>Tokens</h2>
      <p class="quiet">Each browser has one, and so does each program that plays for you. If a program shows you a code, <a href="/device">enter it here</a>.</p>
      <ul class="lines">${tokens.map(line)}</ul>
      ${fresh ? copyable("The new token, shown only this once", fresh.token) : nothing}
      
      <div class="fields">
        <label><span>What it is for</span><input name="label" required maxlength="120" autocomplete="off"></label>
        <label><span>How long it lasts</span><select name="days">
          ${Object.entries(LIVES).map(([days, text]) => html`<option value=${days}>${text}</option>`)}
        </select></label>
      </div>
      ${Object.entries(SCOPES).map(([scope, [, text]]) => html`<label class="check"><input type="checkbox" name="scope" value=${scope} ?checked=${scope === "read"}>${text}</label>`)}
      ${task.report()}<button>Make a token</button>
    </form>`,
  };
}
