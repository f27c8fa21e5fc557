import { nothing } from "../lib.js";
import { button } from "../parts/controls.js";
import { spoken } from "../parts/words.js";
import { isUncovered, neighbour, outline } from "./outline.js";

/** @typedef {{ picture: string, next?: Set<string>, picked?: string[] }} Scene */

/** With more to click than this, a bright frame on each would hide the game. */
const CROWD = 40;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const phone = matchMedia("(max-width: 640px)");

/** How to ask the server for a picture that suits this screen. */
export function framing() {
  return { layout: phone.matches ? "narrow" : "wide", caption: false };
}

/** On a phone the cells of a large map are smaller than a finger. */
export function zoomButton() {
  const zoom = () => document.querySelector("game-board")?.classList.toggle("zoomed");
  return phone.matches ? button("Zoom", zoom) : nothing;
}

/** `<game-board>` shows the server's picture, frames the parts that may be clicked, and says `pick` when one is. */
export class Board extends HTMLElement {
  /** @type {Scene} */
  #scene = { picture: "" };
  #picture = "";
  #marked = "";
  #layer = document.createElementNS("http://www.w3.org/2000/svg", "g");

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#pick(event));
    this.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Scene} scene */
  set scene(scene) {
    this.#scene = scene;
    this.#paint();
  }

  connectedCallback() {
    this.#paint();
  }

  #paint() {
    const { picture, next = new Set(), picked = [] } = this.#scene;
    const marked = `${[...next]} ${picked}`;
    if (!this.isConnected || !picture || (picture === this.#picture && marked === this.#marked)) {
      return;
    }
    const focused = this.#marks().find((mark) => mark === document.activeElement);
    if (picture !== this.#picture) {
      const svg = document.importNode(new DOMParser().parseFromString(picture, "image/svg+xml").documentElement, true);
      svg.setAttribute("role", "group");
      svg.setAttribute("aria-label", "The board");
      // Its title would be a tooltip over all of it.
      svg.querySelector(":scope > title")?.remove();
      // A board shrinks to fit the height of the window, but not below the size at which it can be read.
      const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
      svg.style.setProperty("--fitted", `max(${width}px, (100vh - 8rem) * ${width} / ${height})`);
      svg.append(this.#layer);
      this.replaceChildren(svg);
    }
    this.#picture = picture;
    this.#marked = marked;
    this.#layer.setAttribute("class", next.size > CROWD ? "marks crowded" : "marks");
    this.#layer.replaceChildren(
      ...[...new Set([...next, ...picked])].flatMap((id) => this.#mark(id, picked.includes(id))),
    );
    const marks = this.#marks();
    const stop = marks.find((mark) => mark.dataset.part === focused?.dataset.part) ?? marks[0];
    this.#moveStop(stop, focused !== undefined);
    if (picked.length > 0 && !marks.some((mark) => mark.ariaPressed === "false" && isUncovered(mark))) {
      marks.find((mark) => mark.ariaPressed === "false")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** Brings what may be clicked into sight, and under the keyboard. */
  reveal() {
    const stop = this.#marks().find((mark) => mark.tabIndex === 0);
    stop?.scrollIntoView({ block: "center", inline: "center" });
    this.#moveStop(stop, true);
  }

  /** @param {string} id @param {boolean} isPicked */
  #mark(id, isPicked) {
    const part = this.querySelector(`#${CSS.escape(id)}`);
    if (!(part instanceof SVGGraphicsElement)) {
      return [];
    }
    const mark = outline(part, this.#layer);
    const title = part.querySelector("title");
    mark.dataset.part = id;
    mark.setAttribute("role", "button");
    mark.setAttribute("aria-pressed", String(isPicked));
    mark.setAttribute("aria-label", [spoken(id), title?.textContent].filter(Boolean).join(": "));
    mark.append(title?.cloneNode(true) ?? "");
    return [mark];
  }

  #marks() {
    return /** @type {SVGElement[]} */ ([...this.#layer.children]);
  }

  /** The board is one stop for the Tab key; the arrows move within it. @param {Element | undefined} stop @param {boolean} takesFocus */
  #moveStop(stop, takesFocus) {
    for (const mark of this.#marks()) {
      mark.tabIndex = mark === stop ? 0 : -1;
      if (mark === stop && takesFocus) {
        mark.focus({ preventScroll: true });
      }
    }
  }

  /** Parts without a frame count too, since any piece may be picked up in place of the one in hand. @param {Event} event */
  #pick(event) {
    const part = event.target instanceof Element ? event.target.closest("[data-part], [id]") : null;
    const isRepeat = event instanceof MouseEvent && event.detail > 1;
    if (part instanceof SVGElement && !isRepeat) {
      this.dispatchEvent(new CustomEvent("pick", { detail: part.dataset.part ?? part.id }));
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = ARROWS[event.key];
    if (way && event.target instanceof Element) {
      const stop = neighbour(event.target, this.#marks(), way);
      this.#moveStop(stop, true);
      stop.scrollIntoView({ block: "nearest" });
      event.preventDefault();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#pick(event);
      event.preventDefault();
    }
  }
}

customElements.define("game-board", Board);
