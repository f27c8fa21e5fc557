/** @import { Scope } from "api" */

/** What each scope allows: in a word, and in full. @type {Record<Scope, [string, string]>} */
export const SCOPES = {
  read: ["Read", "See your matches, with your cards, chat and notes, and your name and address"],
  play: ["Play", "Make moves and proposals, and resign"],
  chat: ["Chat", "Write messages and notes in your name"],
  matches: ["Matches", "Create, join and leave matches and tournaments"],
};
