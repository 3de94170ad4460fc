// The controls for a turn: playing from the hand, buying from the supply, and ending it.

import { cardIn, cardOf, is, isIn } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { withSymbols } from "../../parts/card/symbols.js";
import { stacked } from "../board/hand.js";
import { isLastBuy } from "./cautions.js";
import { isTap } from "./clicks.js";

function adviceFor(game) {
  const { playable } = game.decision;
  const hasTreasures = playable.some(isIn(game, "treasure"));
  if (playable.some(is("action")))
    return hasTreasures ? "Play an Action, or go on to your Treasures." : "Play an Action.";
  if (playable.some((id) => cardOf(id).asks))
    return "Play your Treasures, then buy. Those that ask something go one by one.";
  if (playable.length) return "Play your Treasures, then buy.";
  return isLastBuy(game) ? "Buy a card, which ends your turn." : "Buy cards, or end your turn.";
}

/** For a touch screen, where the first tap on a pile shows what the second would take. */
export const CardText = ({ card }) => html`<p class="card-text"><b>${card.name}.</b> ${withSymbols(card.text)}</p>`;

/** The `controls` of a `Layout`. The one pick of a turn is the pile that has had the first of two taps. */
export function turnControls({ game, picks, setPicks, send, undo }) {
  const { playable, buyable } = game.decision;
  const [tapped] = picks ?? [];
  const hasActions = playable.some(is("action"));
  const hasTreasures = playable.some(isIn(game, "treasure"));

  function offerForPile(card) {
    if (!buyable.includes(card)) return null;
    // Free cards are always on offer, and the others should not tempt while there is more to play.
    const tempts = cardOf(card).cost > 0 && playable.length === 0;
    return {
      mark: tapped === card ? "Tap again" : "Buy",
      muted: !tempts && tapped !== card,
      "data-verb": tempts ? "buy" : undefined,
      "data-repeatable": tapped === card || undefined,
      onClick(click) {
        if (isTap(click) && isLastBuy(game) && tapped !== card) setPicks([card]);
        else send({ type: "buy", card });
      },
    };
  }

  function offerForHand(card) {
    if (!playable.includes(card)) return null;
    const isTreasure = !is("action")(card);
    return {
      mark: "Play",
      muted: isTreasure && hasActions,
      "data-repeatable": (isTreasure && !hasActions && !cardOf(card).asks) || undefined,
      onClick: () => send({ type: "play", card }),
    };
  }

  return {
    offerForPile,
    hand: stacked(game.board.seats[game.my_seat].hand, offerForHand),
    prompt: tapped ? `Tap ${cardOf(tapped).name} again to buy it and end your turn.` : adviceFor(game),
    tray: tapped && html`<${CardText} card=${cardIn(game)(tapped)} />`,
    // The buttons keep their places, so that a press never lands on another than was meant.
    buttons: html`
      <button type="button" class=${hasTreasures && !hasActions ? "primary" : ""} disabled=${!hasTreasures}
        onClick=${() => send({ type: "play_treasures" })}>Play all Treasures</button>
      <button type="button" onClick=${() => send({ type: "end_turn" })}>End turn</button>
      ${undo}`,
  };
}
