// Explains a result: why the game ended, why the ranks do not follow the points alone, and why no rating changed.

import { DROPPED_OUT, FIRST_PLACE } from "../lib/standing.js";
import { listed, plural, seatName } from "../lib/words.js";

const ENDS = {
  provinces: "The Provinces ran out.",
  colonies: "The Colonies ran out.",
  piles: "Enough piles ran out.",
  turn_limit: "The game reached its limit of turns.",
  resignation: "Nobody was left to play against.",
};

const namesOf = (game, results) => listed(results.map(({ seat }) => seatName(game, seat)));
const hasDroppedOut = (game, { seat }) => game.seats[seat].state in DROPPED_OUT;

export const byRank = (game) => game.result.seats.toSorted((one, other) => one.rank - other.rank);

/**
 * Seats that dropped out rank last. That needs saying if one has as many points as a seat above it.
 * A forfeit is told as the reason why the game ended.
 */
function aboutDroppingOut(game) {
  const ranked = byRank(game);
  const isOutOfPlace = (own) => ranked.some((other) => other.rank < own.rank && other.score <= own.score);
  return ranked
    .filter((result) => hasDroppedOut(game, result) && isOutOfPlace(result))
    .filter(({ seat }) => game.seats[seat].state !== "forfeited")
    .map(({ seat }) => {
      const how = DROPPED_OUT[game.seats[seat].state];
      return `${seatName(game, seat)} ${how}, and so ranks below those who stayed longer, whatever the points.`;
    });
}

/** `tied` are the results of seats with equal points, the best rank first. */
function aboutTie(game, tied) {
  const sentences = [`${namesOf(game, tied)} have ${plural(tied[0].score, "point")} each.`];
  const places = [...Map.groupBy(tied, ({ rank }) => rank).values()];
  for (const [index, place] of places.entries()) {
    const [names, { rank, turns }, next] = [namesOf(game, place), place[0], places[index + 1]];
    if (place.length > 1) {
      sentences.push(
        `${names} took equally many turns, so they share ${rank === FIRST_PLACE ? "the win" : "their place"}.`,
      );
    }
    if (!next) break;
    const reason =
      game.rules.tie_break === "later_seat"
        ? "for coming later in the turn order"
        : `for taking fewer turns: ${turns} to ${next[0].turns}`;
    sentences.push(`${names} ${place.length > 1 ? "are" : "is"} ahead of ${namesOf(game, next)} ${reason}.`);
  }
  return sentences.join(" ");
}

function aboutTies(game) {
  const stayed = byRank(game).filter((result) => !hasDroppedOut(game, result));
  const ties = [...Map.groupBy(stayed, ({ score }) => score).values()].filter((seats) => seats.length > 1);
  return ties.map((tied) => aboutTie(game, tied));
}

function aboutRatings(game) {
  const results = game.result.seats;
  if (!game.rated) return [];
  if (results.every((result) => result.rating_change === null)) {
    const droppedOut = results.filter((result) => hasDroppedOut(game, result));
    const who = droppedOut.length === 1 ? namesOf(game, droppedOut) : "a player";
    const how = game.seats.some(({ state }) => state === "forfeited") ? "forfeited" : "left";
    return [`No rating changed, because ${who} ${how} the game before making a move.`];
  }
  const unchanged = results.filter((result) => result.rating_change === 0);
  if (!unchanged.length) return [];
  return [`No rating change for ${namesOf(game, unchanged)}: the result is just what the ratings predicted.`];
}

export function whyItEnded(game) {
  const forfeiter = game.seats.find(({ state }) => state === "forfeited");
  return forfeiter ? `The organiser ruled that ${seatName(game, forfeiter.seat)} forfeits.` : ENDS[game.result.end];
}

/** Sentences about whatever in the result could surprise. Most games have none. */
export const explanations = (game) => [...aboutTies(game), ...aboutDroppingOut(game), ...aboutRatings(game)];
