// The moves that a player is asked about before they are sent, because they are seldom meant.
// A caution is { title, text, yes }. It may have a `betterWay` of { label, moves }.

import { cardOf, is, isIn } from "../../lib/catalogue.js";
import { listed, plural } from "../../lib/words.js";
import { someCards } from "../story/words.js";

// The API does not say what a move would forbid or trash, so these cards are the only ones that the client knows.
const GRAND_MARKET = "grand_market";
const COPPER = "copper";
const MINT = "mint";

// With this many coins there is nearly always something worth buying.
const COINS_WORTH_SPENDING = 3;
// A last buy is plainly wasteful if a card on offer costs this much more.
const WASTED_COINS = 5;

const mySeat = (game) => game.board.seats[game.my_seat];
const names = (cards) => listed(cards.map((id) => cardOf(id).name));
const playableActions = (game) => game.decision.playable.filter(is("action"));
const treasuresInHand = (game) =>
  mySeat(game).hand.filter((id) => game.decision.playable.includes(id) && isIn(game, "treasure")(id));
const playsTreasure = (move) => move.type === "play_treasures" || (move.type === "play" && !is("action")(move.card));
const highestCostOnOffer = (game) => Math.max(0, ...game.decision.buyable.map((id) => cardOf(id).cost));

/** The last Buy ends the turn and draws a new hand, which only a practice game can take back. */
export const isLastBuy = (game) => game.board.turn.buys === 1;

function endsTurnEarly(move, game) {
  if (move.type !== "end_turn") return null;
  const { coins, phase } = game.board.turn;
  const unplayed = someCards([...playableActions(game), ...treasuresInHand(game)]);
  const couldBuy = phase !== "buy" && highestCostOnOffer(game) >= COINS_WORTH_SPENDING;
  if (!unplayed && !couldBuy) return null;
  const text = unplayed
    ? `You could still play ${unplayed}.`
    : `You have ${plural(coins, "coin")}, and have bought nothing.`;
  return { title: "End your turn?", text, yes: "End turn anyway" };
}

function skipsActions(move, game) {
  const actions = playableActions(game);
  if (!actions.length || !(playsTreasure(move) || move.type === "buy")) return null;
  return {
    title: "Skip your Actions?",
    text: `You could still play ${names(actions)}. After this, you cannot.`,
    yes: move.type === "buy" ? "Buy anyway" : "Play Treasures anyway",
  };
}

function spoilsGrandMarket(move, game) {
  const { supply, forbidden, prices, turn } = game.board;
  const treasures = treasuresInHand(game);
  const playsCopper =
    move.type === "play_treasures" ? treasures.includes(COPPER) : move.type === "play" && move.card === COPPER;
  if (!playsCopper || !supply[GRAND_MARKET] || forbidden.includes(GRAND_MARKET)) return null;
  const others = treasures.filter((id) => id !== COPPER);
  // A Treasure without fixed coins may well make up the rest.
  const mayMakeMore = others.some((id) => !cardOf(id).coins) && others.length > 1;
  const coins = others.reduce((sum, id) => sum + (cardOf(id).coins ?? 0), turn.coins);
  if (coins < prices[GRAND_MARKET] && !mayMakeMore) return null;
  // Those whose coins depend on the others go last.
  const unasked = others.filter((id) => !cardOf(id).asks).sort((one, other) => cardOf(other).coins - cardOf(one).coins);
  const moves = unasked.map((card) => ({ type: "play", card }));
  return {
    title: "Give up the Grand Market?",
    text: "Grand Market cannot be bought with a Copper in play, and you may have enough for it without your Coppers.",
    yes: "Play Copper anyway",
    betterWay: moves.length > 0 && { label: "Play all but Coppers", moves },
  };
}

function skipsTreasures(move, game) {
  if (move.type !== "buy" || !treasuresInHand(game).length) return null;
  const text = "You have Treasures in hand. Once you buy, you cannot play them.";
  return { title: "Buy without your Treasures?", text, yes: "Buy anyway" };
}

function wastesBuy(move, game) {
  if (move.type !== "buy") return null;
  const card = cardOf(move.card);
  const final = isLastBuy(game)
    ? ` It is your last Buy, which ends the turn${game.practice ? "" : " and cannot be undone"}.`
    : "";
  const caution = (reason) => ({ title: `Buy ${someCards([card.id])}?`, text: reason + final, yes: "Buy anyway" });
  if (card.points < 0) return caution(`It takes away ${plural(-card.points, "point")}.`);
  // Emptying a pile is a reason to buy anything.
  if (!isLastBuy(game) || game.board.supply[card.id] === 1) return null;
  const unspent = highestCostOnOffer(game) - card.cost;
  const isWasteful = unspent >= (card.cost === 0 ? COINS_WORTH_SPENDING : WASTED_COINS);
  return isWasteful ? caution(`You have ${plural(game.board.turn.coins, "coin")} to spend.`) : null;
}

function mintTrashesTreasures(move, game) {
  const { kind, target } = game.decision;
  const gained = move.type === "buy" ? [move.card] : kind === "gain" && target === null ? move.choice : [];
  const lost = mySeat(game).in_play.filter((id) => isIn(game, "treasure")(id) && !is("duration")(id));
  if (!gained.includes(MINT) || !lost.length) return null;
  const text = `Gaining a Mint trashes your Treasures in play: ${someCards(lost)}.`;
  return { title: "Trash your Treasures?", text, yes: "Trash them" };
}

// The gravest first, since that one gives the pop-up its title.
const CHECKS = [mintTrashesTreasures, wastesBuy, endsTurnEarly, spoilsGrandMarket, skipsActions, skipsTreasures];

/** One caution with all the reasons that there are against a move, or null. */
export function cautionFor(move, game) {
  const cautions = CHECKS.map((check) => check(move, game)).filter(Boolean);
  return cautions.length ? { ...cautions[0], text: cautions.map(({ text }) => text).join(" ") } : null;
}
