import { html, live, nothing } from "../lib.js";
import { redraw } from "../screen.js";
import { duration } from "./words.js";

const DURATIONS = "PT30S PT1M PT2M PT5M PT15M PT1H PT6H PT12H P1D P2D P3D P7D P14D P30D P60D".split(" ");

/** @type {[string, string][]} */
export const durations = DURATIONS.map((iso) => [iso, duration(iso)]);

/** A handler that hands on what a control now holds. @param {(value: string) => void} set */
export function onValue(set) {
  return (/** @type {Event} */ event) => {
    set(/** @type {HTMLInputElement} */ (event.target).value);
    redraw();
  };
}

/** A button that changes the page alone. @param {string} label @param {() => void} change @param {string} [name] */
export function button(label, change, name = label) {
  const click = () => {
    change();
    redraw();
  };
  return html`<button type="button" aria-label=${name} @click=${click}>${label}</button>`;
}

/** @param {string} label @param {[string, string][]} choices @param {string} value @param {(value: string) => void} set */
export function select(label, choices, value, set) {
  return html`<label><span>${label}</span>
    <select @change=${onValue(set)}>
      ${choices.map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {string} label @param {boolean} value @param {(value: boolean) => void} set */
export function checkbox(label, value, set) {
  const change = (/** @type {Event} */ event) => {
    set(/** @type {HTMLInputElement} */ (event.target).checked);
    redraw();
  };
  return html`<label class="check"><input type="checkbox" .checked=${live(value)} @change=${change}>${label}</label>`;
}

/** A control, marked if the server has found fault with it. @param {unknown} control @param {string} problem */
export function marked(control, problem) {
  return html`<div class="field ${problem ? "faulty" : ""}">${control}${problem ? html`<small class="problem">${problem}</small>` : nothing}</div>`;
}

/** Text to be passed on, which a click selects. @param {string} label @param {string} text */
export function copyable(label, text) {
  const copy = (/** @type {Event} */ event) => {
    const control = /** @type {HTMLElement} */ (event.target);
    control.parentElement?.querySelector("input")?.select();
    // The clipboard is missing on plain HTTP, where the selection must do.
    navigator.clipboard?.writeText(text).catch(() => {});
  };
  return html`<div class="row">
    <label class="grow"><span>${label}</span><input readonly .value=${text} @click=${copy}></label>
    <button type="button" @click=${copy}>Copy</button>
  </div>`;
}

/** @param {string} name */
export function playerLink(name) {
  return html`<a href="/players/${encodeURIComponent(name)}"><bdi>${name}</bdi></a>`;
}

/** What follows the name of a program's account. @param {{ program: boolean }} account */
export function programTag({ program }) {
  return program ? html` <span class="tag" title="A program plays on this account">program</span>` : nothing;
}

/** @param {string} caption @param {string[]} headings @param {unknown[][]} rows */
export function table(caption, headings, rows) {
  return html`<div class="scrolls" tabindex="0" role="region" aria-label=${caption}><table>
    <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
