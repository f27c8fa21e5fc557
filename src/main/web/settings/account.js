/** @import { Profile, Ticket } from "api" */
import { html, nothing } from "../lib.js";
import { checkbox } from "../parts/controls.js";
import { Task } from "../parts/task.js";
import { duration, moment } from "../parts/words.js";
import { get, Refusal, send, url } from "../server/api.js";
import { offer } from "../server/offer.js";
import { session } from "../server/session.js";

const MAIL = { "every-turn": "A mail for every turn", daily: "One digest a day", none: "No mail" };

/** The panels for what `/me` holds. @param {AbortSignal} signal */
export async function accountPanels(signal) {
  /** @type {Profile} */
  let profile = await get("/me", { signal });
  const tasks = {
    mail: new Task(),
    vacation: new Task(),
    password: new Task(),
    program: new Task(),
    data: new Task(),
    deletion: new Task(),
  };

  const zone = profile.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();

  const saveMail = tasks.mail.submit(async ({ email, mail, timeZone, currentPassword }, form) => {
    const isNew = email !== (profile.email ?? "");
    if (isNew && !currentPassword) {
      throw new Refusal("To change the address, give your password too.");
    }
    const asksAnew =
      isNew || currentPassword || profile.emailBounced || (mail === profile.mail && !profile.emailConfirmed);
    const address = asksAnew ? { email, currentPassword: currentPassword || undefined } : {};
    profile = await send("PATCH", "/me", { body: { ...address, mail, timeZone } });
    /** @type {HTMLInputElement} */ (form.elements.namedItem("currentPassword")).value = "";
    return "Saved.";
  });
  /** @type {(method: string, body?: unknown) => Promise<void>} */
  const changeVacation = async (method, body) => {
    await send(method, "/me/vacation", { body });
    profile = await get("/me", { signal });
  };
  const takeVacation = tasks.vacation.submit(({ until }) =>
    changeVacation("PUT", { until: new Date(`${until}T00:00`) }),
  );
  const savePassword = tasks.password.submit(async (body, form) => {
    await send("PATCH", "/me", { body });
    form.reset();
    return "The password is changed, and your other tokens are revoked.";
  });
  const markProgram = (/** @type {boolean} */ program) =>
    tasks.program.run(async () => {
      profile = await send("PATCH", "/me", { body: { program } });
      return "Saved.";
    });
  // A link, and not a fetch, so that the file goes to disk as it arrives.
  const downloadData = tasks.data.click(async () => {
    /** @type {Ticket} */
    const { ticket } = await send("POST", "/tickets");
    Object.assign(document.createElement("a"), { href: url("/me/export", { ticket }), download: "" }).click();
  });
  const remove = tasks.deletion.click(async () => {
    if (confirm("Delete your account for good? You give up every match that you are playing.")) {
      await send("DELETE", "/me");
      session.become(null);
    }
  });

  return {
    mail: () => html`<form class="panel" @submit=${saveMail}>
      <h2>Notices by mail</h2>
      <div class="fields">
        <label><span>Address</span><input name="email" type="email" autocomplete="email" .value=${profile.email ?? ""}></label>
        <label><span>How much</span><select name="mail">
          ${Object.entries(MAIL).map(([id, text]) => html`<option value=${id} ?selected=${id === profile.mail}>${text}</option>`)}
        </select></label>
        <label><span>Time zone</span><select name="timeZone">
          ${zones.map((name) => html`<option value=${name} ?selected=${name === zone}>${name.replaceAll("_", " ")}</option>`)}
        </select></label>
        <label><span>Password, to change the address</span><input name="currentPassword" type="password" autocomplete="current-password"></label>
      </div>
      ${offer.sendsMail ? nothing : html`<p class="quiet">This server has no mail set up, so nothing is sent to this address.</p>`}
      ${profile.emailBounced ? html`<p class="problem">Mail to this address has bounced, so letters are paused. Correct it, or save to try again.</p>` : nothing}
      ${offer.sendsMail && profile.email && !profile.emailConfirmed ? html`<p class="quiet">Not confirmed yet. Follow the link that was mailed there, or save again for a new one.</p>` : nothing}
      ${profile.emailConfirmed && profile.email !== profile.resetEmail ? html`<p class="quiet">Links to reset your password go to ${profile.resetEmail ?? "no address"}. Save with your password to have them sent here.</p>` : nothing}
      ${tasks.mail.report()}<button>Save</button>
    </form>`,

    vacation: () => html`<form class="panel" @submit=${takeVacation}>
      <h2>Vacation</h2>
      <p>${profile.vacation.until ? `Your clocks are paused until ${moment(profile.vacation.until)}.` : "A vacation pauses your clocks."}
        You have ${duration(profile.vacation.left)} to spend.</p>
      <div class="row">
        <label><span>Back on</span><input name="until" type="date" max="9999-12-31" required></label>
        <button>Pause my clocks</button>
        ${profile.vacation.until ? html`<button type="button" @click=${tasks.vacation.click(() => changeVacation("DELETE"))}>Resume now</button>` : nothing}
      </div>
      ${tasks.vacation.report()}
    </form>`,

    password: () => html`<form class="panel" @submit=${savePassword}>
      <h2>Password</h2>
      <input hidden autocomplete="username" .value=${profile.name}>
      <div class="fields">
        <label><span>Current password</span><input name="currentPassword" type="password" required autocomplete="current-password"></label>
        <label><span>New password</span><input name="password" type="password" required minlength="8" autocomplete="new-password"></label>
      </div>
      ${tasks.password.report()}<button>Change it</button>
    </form>`,

    program: () => html`<section class="panel">
      <h2>A program's account</h2>
      ${checkbox("A program plays here. Show that beside my name.", profile.program, markProgram)} ${tasks.program.report()}
    </section>`,

    data: () => html`<section class="panel">
      <h2>Your data</h2>
      <p>One ZIP file with what the server holds about you, and all your matches. </p>
      ${tasks.data.report()}<button @click=${downloadData}>Download my data</button>
    </section>`,

    deletion: () => html`<section class="panel">
      <h2>Leaving</h2>
      <p>Your name, address, messages and notes are removed. The matches that you played can still be replayed.</p>
      ${tasks.deletion.report()}<button class="danger" @click=${remove}>Delete my account</button>
    </section>`,
  };
}
