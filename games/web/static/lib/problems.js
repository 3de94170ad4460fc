// What players are told when a request fails. The API's own `detail` is written for programmers, so it is shown only
// in the cases listed here, where it speaks of nothing but the game or of what the player has typed.

import { duration } from "./words.js";

const UNEXPECTED = "Something went wrong. Reload the page and try again.";
const MOVED_ON = "The game has moved on, so that is no longer possible.";

const asTheServerSays = (problem) => problem.detail;

/** By the problem's `code`: a sentence, or a function of the problem and the request that returns one. */
const BY_CODE = {
  unreachable: "The server cannot be reached. Check your connection and try again.",
  unavailable: "The server is busy. Try again in a moment.",
  server_error: "The server has run into a fault. Try again in a moment.",
  too_large: (_, { path }) => (path === "/records" ? "This game is too long to be opened." : "That is too long."),
  rate_limited: ({ retryAfter }) => `Too many tries. Try again in ${retryAfter ? duration(retryAfter) : "a while"}.`,
  limit_reached: asTheServerSays,
  not_authenticated: (problem, { body }) => (body?.password ? problem.detail : "You are signed out. Sign in again."),
  forbidden: ({ detail }, { path }) => (ABOUT_A_BLOCK.test(detail) ? detail : firstMatch(FORBIDDEN, path)),
  not_found: (_, { path }) => firstMatch(NOT_FOUND, path) ?? "That is no longer there.",
  wrong_status: (_, { path }) => firstMatch(WRONG_STATUS, path) ?? MOVED_ON,
  invalid: aboutFields,
  game_full: (_, { path }) =>
    `Every ${path.startsWith("/tournaments") ? "place" : "seat"} is taken, or kept for someone else.`,
  game_over: "The game is over.",
  not_playing: "You are out of this game.",
  stale_decision: MOVED_ON,
  cannot_undo: "That move can no longer be taken back.",
  wrong_move_type: MOVED_ON,
  bad_choice: "That choice does not fit what the card asks. Choose again.",
  not_in_hand: asTheServerSays,
  not_playable: asTheServerSays,
  wrong_phase: asTheServerSays,
  no_actions_left: asTheServerSays,
  not_in_supply: asTheServerSays,
  pile_empty: asTheServerSays,
  cannot_buy: asTheServerSays,
  not_enough_coins: asTheServerSays,
};

const ABOUT_A_BLOCK = /(takes no invitations from you|does not let you join)\.$/;

// Pairs of a pattern for the request's path, and a sentence.
const FORBIDDEN = [
  [/\/extend$/, MOVED_ON],
  [/^\/tournaments\//, "That is only for the entrants of this tournament, or for its organiser."],
  [/^/, "That is only for the players of this game, or for the one who made it."],
];
const NOT_FOUND = [
  [/^\/games\/.*invite_code=/, "This invite link no longer works: the game has started without you."],
  [/^\/games\//, "No game that you can see has this address."],
  [/^\/tournaments\/.*invite_code=/, "Part of this invite link is missing or wrong. Ask for it again."],
  [/^\/tournaments\//, "No tournament that you can see has this address. For a private one, you need its invite link."],
  [/^\/(players|me\/blocks)\//, "There is no player of that name."],
];
const WRONG_STATUS = [
  [/^\/tournaments\/.*\/join$/, "This tournament can no longer be joined."],
  [/^\/tournaments\/.*\/start$/, "It can start only while it is open for entries, and two entrants are in."],
  [/^\/tournaments\//, "It is too late for that: the tournament is over."],
  [/\/join$/, "This game can no longer be joined."],
  [/\/(leave|cancel)$/, "It is too late for that: the game has started or ended."],
  [/\/(record|turns|position|events)\b/, "A game can be replayed once it has been played to its end."],
];

const firstMatch = (sentences, path) => sentences.find(([pattern]) => pattern.test(path))?.[1];

const TYPED_FIELDS = {
  username: "user name",
  password: "password",
  current_password: "current password",
  new_password: "new password",
  email: "email address",
  name: "name",
  tag: "label",
  reason: "reason",
  rounds: "number of rounds",
};

/** The faults that any typed field can have, by their `code`. */
const TYPING_FAULTS = {
  required: "is missing",
  blank: "is missing",
  max_length: "is too long",
  null_characters_not_allowed: "has a character that cannot be used",
  surrogate_characters_not_allowed: "has a character that cannot be used",
};

const faultsByBody = new WeakMap();

/** For a request's body that was refused as `invalid`: each faulty `field`, with the `words` for its fault. */
export const faultsIn = (body) => faultsByBody.get(body) ?? [];

function aboutFields({ errors }, request) {
  const faults = errors.map((error) => ({ field: error.field, words: aboutField(error, request) }));
  if (request.body) faultsByBody.set(request.body, faults);
  return [...new Set(faults.map(({ words }) => words))].join(" ");
}

function aboutField({ field, code, detail }, { path, body }) {
  if (path === "/records") return `This file is not a true record${field && `. At ${field}`}: ${detail}`;
  const [, list, place] = field.match(/^(seats|entrants)\.(\d+)\.name$/) ?? [];
  if (list) return aboutInvited(body[list][place].name?.trim(), list, code, detail);
  if (field === "entrants") return "That is too many. A round robin has up to 32 entrants, and the other formats 256.";
  if (field === "game.kingdom") {
    return "The bots that you chose need cards of their own in the kingdom. Choose fewer cards, or fewer such bots.";
  }
  if (field === "kingdom") return "A bot that you chose needs cards of its own in the kingdom. Choose fewer cards.";
  if (!(field in TYPED_FIELDS)) return UNEXPECTED;
  if (code in TYPING_FAULTS) return `The ${TYPED_FIELDS[field]} ${TYPING_FAULTS[code]}.`;
  if (field === "username" && code === "invalid") {
    return "A user name has 3 to 30 characters: the letters A to Z, digits, _ and -.";
  }
  return detail;
}

function aboutInvited(name, list, code, detail) {
  if (!name) return "Type the user name of the player whom you invite.";
  if (code === "unique") return `${name} has a seat in this game already.`;
  if (detail.includes("is a bot")) {
    return `${name} is a bot. Choose it from the list of ${list === "seats" ? "opponents" : "bots"}.`;
  }
  const similar = detail.match(/Did you mean '(.+)'\?/)?.[1];
  return `There is no player called ${name}.${similar ? ` Did you mean ${similar}?` : ""}`;
}

/** A sentence for a problem of the API. `request` is the `{ path, body }` that led to it. */
export function inPlayersWords(problem, request) {
  const words = BY_CODE[problem.code] ?? UNEXPECTED;
  return typeof words === "function" ? words(problem, request) : words;
}
