/** @import { LegalCommand } from "api" */

/** Where some clicks on the picture have got to among the legal commands. It knows no game. */
export class Choice {
  /** @param {LegalCommand[]} legal @param {string[]} [clicks] */
  constructor(legal, clicks = []) {
    this.legal = legal;
    this.clicks = clicks;
    const inOrder = legal.filter((item) => beginsWith(item, clicks) || (isSet(item) && holdsAll(item, clicks)));
    const candidates = inOrder.length > 0 ? inOrder : legal.filter((item) => isReordered(item, clicks));
    const exact = candidates.find((item) => item.clicks.length === clicks.length);

    /** The command that the clicks have settled on, though more clicks may still add to it. */
    this.command = exact ?? (clicks.length > 0 && candidates.length === 1 ? candidates[0] : undefined);

    const longer = candidates.filter((item) => item !== this.command);
    // Two like things, such as two cells to settle, are listed in one order but may be clicked in either.
    const added = exact && clicks.length > 1 ? legal.filter((item) => isOneMore(item, exact)) : [];

    /** The parts that may be clicked next. */
    this.next = new Set([
      ...longer.flatMap((item) =>
        isSet(item) ? rest(item, clicks) : item.clicks.slice(clicks.length, clicks.length + 1),
      ),
      ...added.flatMap((item) => rest(item, clicks)),
    ]);
  }

  /** A part that was clicked is let go, with those after it, and one that begins a command starts afresh. @param {string} part */
  after(part) {
    if (this.next.has(part)) {
      return new Choice(this.legal, [...this.clicks, part]);
    }
    if (this.clicks.includes(part)) {
      return new Choice(this.legal, this.clicks.slice(0, this.clicks.indexOf(part)));
    }
    return new Choice(this.legal).next.has(part) ? new Choice(this.legal, [part]) : this;
  }

  /** The same clicks among other commands, if they still lead anywhere. @param {LegalCommand[]} legal */
  among(legal) {
    const kept = new Choice(legal, this.clicks);
    return kept.command || kept.next.size > 0 ? kept : new Choice(legal);
  }
}

/** @param {LegalCommand} item @param {string[]} clicks */
function beginsWith(item, clicks) {
  return clicks.every((part, i) => item.clicks[i] === part);
}

/** @param {LegalCommand} item @param {string[]} clicks */
function holdsAll(item, clicks) {
  return clicks.every((part) => item.clicks.includes(part));
}

/** @param {LegalCommand} item @param {string[]} clicks */
function rest(item, clicks) {
  return item.clicks.filter((part) => !clicks.includes(part));
}

/** Whether its clicks are just the members of one list. @param {LegalCommand} item */
function isSet(item) {
  return Object.values(item.command).some((value) => Array.isArray(value) && value.length === item.clicks.length);
}

/** @param {LegalCommand} item @param {string[]} clicks */
function isReordered(item, clicks) {
  return item.clicks.length === clicks.length && item.clicks[0] === clicks[0] && holdsAll(item, clicks);
}

/** @param {LegalCommand} item @param {LegalCommand} shorter */
function isOneMore(item, shorter) {
  const name = (/** @type {LegalCommand} */ each) => each.text.split(" ")[0];
  return (
    item.clicks.length === shorter.clicks.length + 1 &&
    name(item) === name(shorter) &&
    item.clicks[0] === shorter.clicks[0] &&
    holdsAll(item, shorter.clicks)
  );
}
