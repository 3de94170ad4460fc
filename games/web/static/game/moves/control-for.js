// Which control suits a card's question. A decision lists its options but not where they lie, so that is worked out
// from its kind, its intent and the board. In doubt the cards go on the tray, where any question can be answered.

import { catalogue, counted, is, without } from "../../lib/catalogue.js";

const copiesOf = (card, cards) => cards.filter((other) => other === card).length;
const allAmong = (options, cards) => without(options, cards).length === 0;

function isAboutSupply({ kind, intent, target, options }, board) {
  if (!options.every((option) => option in board.supply)) return false;
  const mayBeFromTrash = intent === "keep_best" || (options.every(is("action")) && allAmong(options, board.trash));
  if (kind === "gain") return !mayBeFromTrash;
  return kind === "name" || (kind === "trash" && intent === "harm_target" && target === null);
}

function isAboutHand({ kind, intent, source, target, options }, seat) {
  const isOnly = (card) => options.length === 1 && options[0] === card;
  const mayLieElsewhere =
    target !== null ||
    ["gain", "name", "take"].includes(kind) ||
    (kind === "topdeck" && intent === "keep_best") ||
    (kind === "play" && isOnly(seat.discard_top)) ||
    (kind === "trash" && isOnly(source)) ||
    allAmong(options, seat.set_aside);
  // A question about the hand offers every copy there.
  return !mayLieElsewhere && counted(options).every(([card, copies]) => copies === copiesOf(card, seat.hand));
}

/** One of "depth", "choices", "supply", "hand", "order", "yes-or-no" and "tray". */
export function controlFor({ decision, board, my_seat }) {
  const { kind, options, min, ordered } = decision;
  if (kind === "option" && options.every((option) => option.startsWith("depth_"))) return "depth";
  const isAboutCards = !["option", "react", "order"].includes(kind) && options.every((id) => catalogue.cards.has(id));
  if (!isAboutCards) return "choices";
  if (isAboutSupply(decision, board)) return "supply";
  if (isAboutHand(decision, board.seats[my_seat])) return "hand";
  if (ordered && min === options.length) return "order";
  return options.length === 1 ? "yes-or-no" : "tray";
}
