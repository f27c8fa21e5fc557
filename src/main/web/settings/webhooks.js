/** @import { WebhookInfo, WebhookSecret } from "api" */
import { html, nothing } from "../lib.js";
import { copyable } from "../parts/controls.js";
import { Task } from "../parts/task.js";
import { all, send } from "../server/api.js";

const FORMATS = { json: "JSON", slack: "Slack", discord: "Discord" };

/** @param {AbortSignal} signal */
export async function webhooksPanel(signal) {
  /** @type {() => Promise<WebhookInfo[]>} */
  const list = () => all("/me/webhooks", { signal });
  let webhooks = await list();
  /** @type {WebhookSecret | undefined} */
  let fresh;
  const task = new Task();

  const add = task.submit(async (body, form) => {
    fresh = await send("POST", "/me/webhooks", { body });
    form.reset();
    webhooks = await list();
  });
  const line = (/** @type {WebhookInfo} */ webhook) => {
    const remove = task.click(async () => {
      await send("DELETE", `/me/webhooks/${webhook.id}`);
      fresh = undefined;
      webhooks = await list();
    });
    return html`<li>
      <span class="grow">${webhook.url}
        <small>${FORMATS[webhook.format]} · ${webhook.pending} waiting · ${webhook.failed} given up ${webhook.error}</small></span>
      <button type="button" @click=${remove}>Remove</button>
    </li>`;
  };

  return {
    view: () => html`<form class="panel" aria-label="Webhooks" @submit=${add}>
      <h2>Webhooks</h2>
      <p class="quiet">Every notice is posted to each of them.</p>
      <ul class="lines">${webhooks.map(line)}</ul>
      ${fresh ? copyable("The secret that signs its calls, shown only this once", fresh.secret) : nothing}
      <div class="fields">
        <label><span>URL</span><input name="url" type="url" required></label>
        <label><span>Format</span><select name="format">
          ${Object.entries(FORMATS).map(([id, text]) => html`<option value=${id}>${text}</option>`)}
        </select></label>
      </div>
      ${task.report()}<button>Add a webhook</button>
    </form>`,
  };
}
