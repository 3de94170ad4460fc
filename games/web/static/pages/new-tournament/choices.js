// What has been chosen in the new-tournament form: its defaults, and the request that it leads to.

import { DAY } from "../../lib/words.js";
import { cardOptionsFor, FIRST_CARD_CHOICES, NO_BANK, NO_CLOCK } from "../new-game/choices.js";

export const FIRST_CHOICES = {
  ...FIRST_CARD_CHOICES,
  name: "",
  format: "round_robin",
  rounds: 5,
  gamesPerMatch: 2,
  plays: true,
  // User names, as they were typed or pasted.
  names: "",
  // The ids of built-in bots. One may be there several times.
  bots: [],
  public: false,
  rated: false,
  sameKingdoms: true,
  clock: 3 * DAY,
  bank: NO_BANK,
};

export const mostEntrants = ({ format }) => (format === "round_robin" ? 32 : 256);

/** Takes back the options that need a clock, if there is none. */
export const consistent = (choices) =>
  choices.clock === NO_CLOCK ? { ...choices, rated: false, bank: NO_BANK } : choices;

export const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** Each name once. They may be pasted from a spreadsheet's row or column, or from a chat that puts @ before them. */
export function namesIn(text) {
  const names = text.match(/[^\s,;@]+/g) ?? [];
  return names.filter((name, place) => names.findIndex((other) => isSameName(name, other)) === place);
}

/** The best seed first. The organiser comes first, unless their name is among the others. */
export function entrantsOf({ plays, names, bots }, me) {
  const people = namesIn(names).map((name) =>
    isSameName(name, me.username) ? { kind: "me" } : { kind: "player", name },
  );
  const organiser = plays && !people.some(({ kind }) => kind === "me") ? [{ kind: "me" }] : [];
  return [...organiser, ...people, ...bots.map((name) => ({ kind: "bot", name }))];
}

/** The body of `POST /tournaments`. */
export const requestFor = (choices, me) => ({
  name: choices.name,
  format: choices.format,
  rounds: choices.format === "swiss" ? Number(choices.rounds) : null,
  games_per_match: choices.gamesPerMatch,
  entrants: entrantsOf(choices, me),
  public: choices.public,
  same_kingdoms: choices.sameKingdoms,
  game: { ...cardOptionsFor(choices), rated: choices.rated, seconds_to_move: choices.clock, time_bank: choices.bank },
});
