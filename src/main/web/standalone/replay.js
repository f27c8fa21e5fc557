// The script of the page that `replay --html` writes. It is copied into that page, and so imports nothing.

/** @typedef {{ version: number, text: string, cue: { touches: string[] }, picture: number[] }} Shot */
/** @typedef {{ fragments: string[], shots: Shot[] }} Reel */

const SPEEDS = [1, 2, 4];

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const packed = new Blob([Uint8Array.from(atob(element("film").textContent ?? ""), (byte) => byte.charCodeAt(0))]);

/** @type {{ opensAt: number, wide: Reel, narrow: Reel }} */
const film = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
const { shots } = film.wide;
const last = shots.length - 1;
const phone = matchMedia("(max-width: 640px)");
const slider = /** @type {HTMLInputElement} */ (element("place"));

let place = film.opensAt;
let speed = 1;
let timer = 0;

/** @param {number} wanted @param {boolean} [playsOn] */
function show(wanted, playsOn = false) {
  place = Math.max(0, Math.min(last, wanted));
  const reel = phone.matches ? film.narrow : film.wide;
  const shot = /** @type {Shot} */ (reel.shots[place]);
  const board = element("board");
  board.innerHTML = shot.picture.map((index) => reel.fragments[index]).join("");
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const id of shot.cue.touches) {
      board.querySelector(`#${CSS.escape(id)}`)?.animate({ opacity: [0.3, 1] }, 500 / speed);
    }
  }
  element("sentence").textContent = shot.text;
  slider.value = String(place);
  clearTimeout(timer);
  timer = playsOn && place < last ? setTimeout(() => show(place + 1, true), (450 + 22 * shot.text.length) / speed) : 0;
  element("play").textContent = timer ? "Pause" : "Play";
}

/** A move ends with the last event of its entry. @param {Shot} shot @param {number} index */
function endsMove(shot, index) {
  return shots[index + 1]?.version !== shot.version;
}

/** @type {Record<string, () => void>} */
const buttons = {
  board: () => element("board").classList.toggle("zoomed"),
  earlier: () => show(shots.findLastIndex((shot, index) => index < place && endsMove(shot, index))),
  back: () => show(place - 1),
  play: () => show(place === last ? film.opensAt : place, !timer),
  forward: () => show(place + 1),
  later: () => show(shots.findIndex((shot, index) => (index > place || index === last) && endsMove(shot, index))),
  speed: () => {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
    element("speed").textContent = `${speed}×`;
  },
};
for (const [id, press] of Object.entries(buttons)) {
  element(id).addEventListener("click", press);
}
addEventListener("keydown", (event) => {
  const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: last }[event.key];
  if (target !== undefined && !event.altKey) {
    event.preventDefault();
    show(target);
  }
});
slider.max = String(last);
slider.addEventListener("input", () => show(slider.valueAsNumber));
phone.addEventListener("change", () => show(place));
show(place);
