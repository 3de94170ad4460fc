// The board as it stood between two answers of the server, worked out from the events. It is only ever shown during
// a playback, which ends on the server's own board.

import { without } from "../../lib/catalogue.js";
import { isExtraTurn } from "./outline.js";

/** Puts an event's cards into a zone (`sign` 1), or takes them out (`sign` -1). */
function changeZone(board, event, zone, sign) {
  const cards = event.cards ?? [];
  const seat = board.seats[event.seat];
  const changed = (list) => (sign > 0 ? [...list, ...cards] : without(list, cards));
  if (zone === "supply") for (const card of cards) board.supply[card] += sign;
  if (zone === "trash") board.trash = changed(board.trash);
  if (Array.isArray(seat[zone])) seat[zone] = changed(seat[zone]);
  if (`${zone}_count` in seat) seat[`${zone}_count`] += sign * event.count;
  if (seat.mats[zone]) seat.mats[zone] = changed(seat.mats[zone]);
  if (zone in seat.mat_counts) seat.mat_counts[zone] += sign * event.count;
  if (zone === "discard") seat.discard_top = sign > 0 ? (cards.at(-1) ?? seat.discard_top) : null;
}

// These show cards that stay where they are, unless they name a zone for them to go to.
const SHOWING = ["reveal", "look", "react"];

function apply(board, event) {
  if (event.type === "turn") {
    board.turn = { seat: event.seat, phase: "action", actions: 1, buys: 1, coins: 0, extra: isExtraTurn(event) };
    board.effects = board.effects.filter(({ owner, when }) => owner !== event.seat && when !== "this_turn");
  }
  for (const amount of ["actions", "buys", "coins"]) board.turn[amount] += event[amount];
  if (SHOWING.includes(event.type) && !event.to) return;
  if (event.from) changeZone(board, event, event.from, -1);
  if (event.to) changeZone(board, event, event.to, 1);
}

export function boardAfter(board, events) {
  const after = structuredClone(board);
  for (const event of events) apply(after, event);
  return after;
}
