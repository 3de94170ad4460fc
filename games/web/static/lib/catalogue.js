// The server's cards, sets, presets and bots. The client knows no card of its own.

import { getAll } from "./api.js";
import { title } from "./words.js";

export const catalogue = { cards: new Map(), sets: [], presets: [], bots: [] };

export async function loadCatalogue(signal) {
  const [cards, presets, bots] = await Promise.all(["/cards", "/presets", "/bots"].map((path) => getAll(path, signal)));
  const sets = [...new Set(cards.map((card) => card.set))].sort();
  return Object.assign(catalogue, { cards: new Map(cards.map((card) => [card.id, card])), sets, presets, bots });
}

/** A card that has come with an upgrade since the page was loaded still gets a face. */
export const cardOf = (id) => catalogue.cards.get(id) ?? { id, name: title(id), cost: "?", types: [], text: "" };

/** A `cardOf` for one game: with the text of its edition, and the cost and types that the card has there now. */
export function cardIn({ rules, board, decision }) {
  // A card's question goes by the costs, which can be higher than what a buy would pay.
  const costs = decision && decision.kind !== "turn" ? board.costs : board?.prices;
  return (id) => {
    const card = cardOf(id);
    const types = [...card.types, ...(board?.added_types[id] ?? [])];
    return { ...card, types, cost: costs?.[id] ?? card.cost, text: card.texts?.[rules.edition] ?? card.text };
  };
}

export const isIn = (game, type) => (id) => cardIn(game)(id).types.includes(type);

export const is = (type) => (id) => cardOf(id).types.includes(type);

export const byCost = (one, other) => cardOf(one).cost - cardOf(other).cost || one.localeCompare(other);

const rank = (id) => ["action", "treasure", "victory", "curse"].findIndex((type) => is(type)(id));

export const byType = (one, other) => rank(one) - rank(other) || byCost(one, other);

/** Each card once, with its number of copies, in the order in which they first come. */
export function counted(cards) {
  const copies = new Map();
  for (const id of cards) copies.set(id, (copies.get(id) ?? 0) + 1);
  return [...copies];
}

/** The cards that are left when one copy goes for each entry of `leaving`. */
export function without(cards, leaving) {
  const rest = [...cards];
  for (const card of leaving) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}
