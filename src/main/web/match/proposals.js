/** @import { OpenProposal } from "api" */
/** @import { Table } from "./table.js" */
import { html, nothing } from "../lib.js";
import { Task } from "../parts/task.js";

/** The proposals that wait for an answer. @param {Table} table */
export function openProposals(table) {
  const task = new Task();
  const panel = (/** @type {OpenProposal} */ { n, text, seat, awaiting }) => {
    const you = table.match.you ?? 0;
    const answer = (/** @type {string} */ word) => task.click(() => table.post(`/proposals/${n}/${word}`));
    return html`<section class="panel awaited proposal" aria-label="Proposal">
      <p role="status">${text}</p>
      <div class="row">
        ${awaiting.includes(you) ? html`<button class="primary" @click=${answer("accept")}>Accept</button><button @click=${answer("decline")}>Decline</button>` : nothing}
        ${seat === you ? html`<button @click=${answer("decline")}>Withdraw</button>` : nothing}
      </div>
      ${task.report()}
    </section>`;
  };
  return () => table.match.proposals.map(panel);
}

/** The ways out of a move or a match. @param {Table} table @param {boolean} canDraw */
export function proposingPanel(table, canDraw) {
  const task = new Task();
  const propose = (/** @type {string} */ kind) =>
    task.click(async () => {
      if (
        kind === "takeback" ||
        confirm(`Propose to end the match with ${kind === "draw" ? "a draw" : "no result"}?`)
      ) {
        await table.post("/proposals", { body: { kind }, query: { seen: table.match.version } });
      }
    });
  const resign = task.click(async () => confirm("Give up your seat in this match?") && table.post("/resign"));
  return () => html`<details class="panel">
    <summary>Take back${canDraw ? ", draw" : ""} or resign</summary>
    <div class="row">
      <button @click=${propose("takeback")}>Ask for a takeback</button>
      ${canDraw ? html`<button @click=${propose("draw")}>Offer a draw</button>` : nothing}
      <button @click=${propose("abort")}>Propose to abort</button>
      <button class="danger" @click=${resign}>Resign</button>
    </div>
    ${task.report()}
  </details>`;
}
