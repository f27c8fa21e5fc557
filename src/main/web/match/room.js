/** @import { Table } from "./table.js" */
import { html, nothing } from "../lib.js";
import { withAccount } from "../parts/account.js";
import { copyable } from "../parts/controls.js";
import { Task } from "../parts/task.js";
import { spoken } from "../parts/words.js";
import { forward } from "../screen.js";
import { send } from "../server/api.js";
import { session } from "../server/session.js";
import { isEmpty } from "./seats.js";

/** What can be done before the start. @param {Table} table @param {number} leastSeats */
export function roomPanel(table, leastSeats) {
  const task = new Task();
  const join = task.click(() =>
    withAccount(async () => {
      await send("POST", `${table.path}/join`, { body: { invite: table.invite || undefined } });
      forward(table.path);
    }),
  );
  const leave = task.click(async () => {
    await send("POST", `${table.path}/leave`);
    forward("/matches");
  });
  const start = task.click(() => table.post("/start"));

  return () => {
    const { match } = table;
    if (match.status !== "open") {
      return html`<section class="panel ending"><h2>Called off</h2><p>This match never started.</p></section>`;
    }
    const me = session.account?.name;
    const isHost = me !== undefined && match.host === me;
    const isInvited = match.seats.some((seat) => isEmpty(seat) && me !== undefined && seat.invited === me);
    const free = match.seats.filter(isEmpty);
    const mayJoin = !match.you && free.some((seat) => !seat.invited || !me || isInvited);
    const mayStart = match.seats.length - free.length >= leastSeats;
    const link = `${location.origin}${table.path}${match.invite ? `#${match.invite}` : ""}`;
    const options = Object.entries(match.options).map(
      ([name, value]) => `${spoken(name)}: ${typeof value === "object" ? "custom" : value}`,
    );
    return html`<section class="panel awaited" aria-label="Room">
      <h2>${mayJoin ? html`<bdi>${match.host ?? "Somebody"}</bdi> is looking for players` : free.length > 0 ? "Waiting for players" : "Waiting for the host"}</h2>
      ${options.length > 0 ? html`<p class="quiet">${options.join(" · ")}</p>` : nothing}
      ${isHost || (match.you && match.visibility === "public") ? copyable("Send this link to your friends", link) : nothing}
      ${task.report()} ${table.reading.report()}
      <div class="row">
        ${mayJoin ? html`<button class="primary" @click=${join}>Join</button>` : nothing}
        ${isHost ? html`<button class="primary" ?disabled=${!mayStart} @click=${start}>Start</button>` : nothing}
        ${isHost || isInvited || match.you ? html`<button @click=${leave}>${isHost ? "Call it off" : isInvited ? "Decline" : "Leave"}</button>` : nothing}
      </div>
      ${isHost && !mayStart ? html`<small>It takes ${leastSeats} players to start.</small>` : nothing}
    </section>`;
  };
}
