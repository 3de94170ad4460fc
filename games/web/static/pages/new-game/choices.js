// What has been chosen in the new-game form: its defaults, how it is remembered, and the request that it leads to.

import { randomKey } from "../../lib/api.js";
import { catalogue } from "../../lib/catalogue.js";
import { kept } from "../../lib/store.js";
import { DAY } from "../../lib/words.js";

export const KINGDOM_SIZE = 10;
export const NO_CLOCK = 0;
export const NO_BANK = 0;
const CLOCK_AMONG_PEOPLE = 3 * DAY;

/** Where the kingdom comes from, unless it is a preset's id. */
export const RANDOM = "at random";
export const OWN_CHOICE = "own choice";

export const NOBODY = { kind: "nobody", name: "" };

/** The choices that `KingdomPanel` changes. */
export const FIRST_CARD_CHOICES = {
  sets: ["base"],
  edition: 2,
  // "yes", "no", or "by chance".
  colonies: "by chance",
  source: RANDOM,
  kingdom: [],
};

const NEWCOMERS_CHOICES = {
  // `kind` is "nobody", or as for a seat in the API: "open", "player" or "bot".
  opponents: [{ kind: "open", name: "" }, NOBODY, NOBODY],
  // In seconds. Until the player picks one, it depends on the opponents.
  clock: null,
  bank: NO_BANK,
  public: false,
  rated: false,
  practice: false,
  ...FIRST_CARD_CHOICES,
};

const hasBots = ({ opponents }) => opponents.some(({ kind }) => kind === "bot");
const hasPeople = ({ opponents }) => opponents.some(({ kind }) => kind === "open" || kind === "player");

export const clockOf = (choices) => choices.clock ?? (hasPeople(choices) ? CLOCK_AMONG_PEOPLE : NO_CLOCK);

/** Null if the game can be rated. */
export function whyNotRated(choices) {
  if (hasBots(choices)) return "A game with a bot cannot be rated.";
  return clockOf(choices) === NO_CLOCK ? "A game without a clock cannot be rated." : null;
}

/** Null if the game can be a practice game. */
export const whyNotPractice = (choices) => (hasPeople(choices) ? "Only a game against bots can be practice." : null);

/** Unticks the options that the other choices rule out. */
export const consistent = (choices) => ({
  ...choices,
  bank: clockOf(choices) === NO_CLOCK ? NO_BANK : choices.bank,
  rated: choices.rated && !whyNotRated(choices),
  practice: choices.practice && !whyNotPractice(choices),
});

const memoryOf = (me) => kept("localStorage", `dominion.new-game.${me.username}`);

export const remember = (me, choices) => memoryOf(me).write(choices);

/** Whether the server still offers all that remembered choices name. */
function isOnOffer({ opponents, sets, source, kingdom }) {
  const sources = [RANDOM, OWN_CHOICE, ...catalogue.presets.map(({ id }) => id)];
  return (
    opponents.every(({ kind, name }) => kind !== "bot" || catalogue.bots.some(({ id }) => id === name)) &&
    sets.every((set) => catalogue.sets.includes(set)) &&
    sources.includes(source) &&
    kingdom.every((card) => catalogue.cards.has(card))
  );
}

/** What this player last chose in this browser. */
export function lastChoices(me) {
  const choices = { ...NEWCOMERS_CHOICES, ...memoryOf(me).read() };
  return isOnOffer(choices) ? choices : NEWCOMERS_CHOICES;
}

/** The same choices for a game of two, against the player of this name. */
export const against = (name, choices) =>
  consistent({ ...choices, opponents: [{ kind: "player", name }, NOBODY, NOBODY] });

/** The fields about cards, in a request for a game or a tournament. */
export const cardOptionsFor = ({ sets, kingdom, edition, colonies }) => ({
  sets,
  kingdom,
  rules: { edition, colonies: { yes: true, no: false }[colonies] },
});

/** The body of `POST /games`. */
export function requestFor(choices) {
  const { opponents } = choices;
  return {
    seats: [{ kind: "me" }, ...opponents.filter(({ kind }) => kind !== NOBODY.kind).map(seatFor)],
    seat_order: "random",
    seconds_to_move: clockOf(choices),
    time_bank: choices.bank,
    public: choices.public,
    rated: choices.rated,
    // To the API, a practice game is one whose creator has given the seed.
    seed: choices.practice ? randomKey() : null,
    ...cardOptionsFor(choices),
  };
}

const seatFor = ({ kind, name }) => (kind === "open" ? { kind } : { kind, name });
