/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A field's name or an enumeration's value as words. @param {string} name */
export function spoken(name) {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** In the two largest units. @param {number} seconds */
function span(seconds) {
  let rest = Math.floor(seconds);
  const amounts = UNITS.map(([unit, size]) => {
    const amount = Math.floor(rest / size);
    rest %= size;
    return amount > 0 ? count(amount, unit) : "";
  });
  const first = amounts.findIndex(Boolean);
  return first < 0
    ? "0 seconds"
    : amounts
        .slice(first, first + 2)
        .join(" ")
        .trim();
}

/** @param {string} iso a duration without months or years */
export function duration(iso) {
  const amounts = /^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/.exec(iso) ?? [];
  return span(UNITS.reduce((sum, [, size], i) => sum + size * Number(amounts[i + 1] ?? 0), 0));
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const seconds = (Date.parse(deadline) - Date.now()) / 1000;
  return seconds > 0 ? `${span(seconds)} left` : "time is up";
}

/** @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {{ minSeats: number, maxSeats: number }} game */
export function players({ minSeats, maxSeats }) {
  return minSeats === maxSeats ? count(minSeats, "player") : `${minSeats} to ${maxSeats} players`;
}
