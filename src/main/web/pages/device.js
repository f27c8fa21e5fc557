/** @import { DeviceRequest } from "api" */
/** @import { Page, Visit } from "../screen.js" */
import { html } from "../lib.js";
import { AccountForm } from "../parts/account.js";
import { SCOPES } from "../parts/scopes.js";
import { Task } from "../parts/task.js";
import { get, send } from "../server/api.js";
import { session } from "../server/session.js";

const TITLE = "Connect a program";

/** Where a player answers a program that asks for a token. The code may be in the fragment. @param {Visit} visit @returns {Promise<Page>} */
export async function devicePage({ signal }) {
  const me = session.account?.name;
  if (!me) {
    const form = new AccountForm("in");
    return {
      title: TITLE,
      view: () => html`<p class="column">Sign in to connect a program to your account.</p>${form.view()}`,
    };
  }
  const task = new Task();
  const linked = location.hash.slice(1);
  /** @type {DeviceRequest | undefined} */
  let request;
  /** @type {"approve" | "deny" | undefined} */
  let answer;

  const find = async (/** @type {string} */ code) => {
    request = await get(`/me/devices/${encodeURIComponent(code.replace(/[./\\]/g, "").trim() || "-")}`, { signal });
  };
  /** @type {(code: string, verb: "approve" | "deny") => (event: MouseEvent) => unknown} */
  const say = (code, verb) =>
    task.click(async () => {
      await send("POST", `/me/devices/${code}/${verb}`);
      answer = verb;
    });
  if (linked) {
    await task.run(() => find(linked));
  }

  const askForCode = () => html`<form class="panel" @submit=${task.submit(({ code }) => find(code ?? ""))}>
    <label><span>The code that the program shows</span>
      <input name="code" required maxlength="40" autocomplete="off" autocapitalize="characters" spellcheck="false" placeholder="XXXX-XXXX" .value=${linked}></label>
    ${task.report()}<button class="primary">Go on</button>
  </form>`;
  const ask = (/** @type {DeviceRequest} */ { code, label, scopes }) => html`<section class="panel">
    <p>A program that calls itself <b><bdi>${label}</bdi></b> asks to do this as <b><bdi>${me}</bdi></b>:</p>
    <ul class="terms">${scopes.map((scope) => html`<li>${SCOPES[scope][1]}</li>`)}</ul>
    <p class="quiet">It will not be able to change or delete your account.</p>
    <p>Allow it only if you started it yourself, and it shows the code <b>${code}</b>.</p>
    ${task.report()}
    <div class="row"><button class="primary" @click=${say(code, "approve")}>Allow</button><button @click=${say(code, "deny")}>Deny</button></div>
  </section>`;
  const done = () =>
    html`<p class="panel" role="status">${
      answer === "approve"
        ? html`<span>Allowed. Go back to the program, which can now collect its token. You can revoke that in your <a href="/settings">settings</a>.</span>`
        : "Denied. The program gets nothing."
    }</p>`;
  return {
    title: TITLE,
    view: () =>
      html`<div class="stack column"><h1>${TITLE}</h1>${answer ? done() : request ? ask(request) : askForCode()}</div>`,
  };
}
