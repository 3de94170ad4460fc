// The moves that a player is asked about before they are sent, because they are seldom meant.

import { cardOf, is, isIn } from "../lib/catalogue.js";
import { listed } from "../lib/words.js";

export function cautionFor(move, game) {
  const { playable } = game.decision;
  const actions = playable.filter(is("action")).map((id) => cardOf(id).name);
  const playsTreasure = move.type === "play_treasures" || (move.type === "play" && !is("action")(move.card));
  if (actions.length && (playsTreasure || move.type === "buy")) {
    return {
      title: "Skip your Actions?",
      text: `You could still play ${listed(actions)}. After this, you cannot.`,
      yes: playsTreasure ? "Play Treasures anyway" : "Buy anyway",
    };
  }
  if (move.type === "buy" && playable.some(isIn(game, "treasure"))) {
    const text = "You have Treasures in hand. Once you buy, you cannot play them.";
    return { title: "Buy without your Treasures?", text, yes: "Buy anyway" };
  }
  return null;
}

/** The last Buy ends the turn and draws a new hand, which no undo takes back. */
export const isFinalBuy = (game) => game.board.turn.buys === 1;

const ECHO_MS = 400;
const ECHO_PIXELS = 12;
let pointer = "mouse";
let meant = null;

function noteClick(click) {
  const near = meant && Math.hypot(click.clientX - meant.clientX, click.clientY - meant.clientY) < ECHO_PIXELS;
  const echoes = near && (click.detail > 1 || (click.detail === 1 && click.timeStamp - meant.timeStamp < ECHO_MS));
  if (!echoes) meant = click;
}

addEventListener("pointerdown", (event) => (pointer = event.pointerType), { capture: true });
addEventListener("click", noteClick, { capture: true });

/** A click from the keyboard has the `detail` 0. */
export const isTap = (click) => click.detail > 0 && pointer !== "mouse";

/** The second half of a double click or tap, which would land on whatever the first has brought up. */
export const isEcho = (click) => click !== meant;
