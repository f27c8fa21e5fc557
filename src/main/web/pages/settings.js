/** @import { Page, Visit } from "../screen.js" */
import { html } from "../lib.js";
import { AccountForm } from "../parts/account.js";
import { playerLink } from "../parts/controls.js";
import { session } from "../server/session.js";
import { accountPanels } from "../settings/account.js";
import { blockControls } from "../settings/blocks.js";
import { tokensPanel } from "../settings/tokens.js";
import { webhooksPanel } from "../settings/webhooks.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function settingsPage({ signal }) {
  const me = session.account?.name;
  if (!me) {
    const form = new AccountForm("in");
    return { title: "Settings", view: () => form.view() };
  }
  const [account, blocks, webhooks, tokens] = await Promise.all([
    accountPanels(signal),
    blockControls(signal),
    webhooksPanel(signal),
    tokensPanel(signal),
  ]);
  return {
    title: "Settings",
    view: () => html`<div class="stack column">
      <div class="heading"><h1>Settings of ${playerLink(me)}</h1>${tokens.signOut()}</div>
      ${account.mail()} ${account.vacation()} ${blocks.panel()} ${webhooks.view()} ${tokens.view()} ${account.program()} ${account.password()} ${account.data()} ${account.deletion()}
    </div>`,
  };
}
