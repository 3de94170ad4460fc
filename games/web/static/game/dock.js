// The player's own corner: the hand, and the buttons or the question of the moment.

import { byType, cardIn, cardOf, counted, is, isIn } from "../lib/catalogue.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { listed, seatName } from "../lib/words.js";
import { Card, Chips } from "../parts/card.js";
import { ErrorNote } from "../parts/forms.js";
import { isEcho } from "./cautions.js";
import { Decision } from "./decision.js";

const STATUSES = {
  scoring: "The game is over. Counting the points…",
  cancelled: "This game was cancelled.",
  halted: "A fault has halted this game until an admin mends it.",
};

function advice(game, armed) {
  if (armed) return `Tap ${cardOf(armed).name} again to buy it. ${cardIn(game)(armed).text}`;
  if (game.status !== "active") return STATUSES[game.status] ?? game.status;
  if (!game.decision) return `Waiting for ${listed(game.waiting_on.map((seat) => seatName(game, seat)))}…`;
  const { playable } = game.decision;
  if (playable.some(is("action"))) return "Your move: play an Action, or go on to your Treasures.";
  if (playable.some((id) => cardOf(id).asks))
    return "Your move: play your Treasures, then buy. Those that ask something go one at a time.";
  return playable.length ? "Your move: play your Treasures, then buy." : "Your move: buy a card, or end your turn.";
}

export function Dock({ game, refusal, armed, onMove, onUndo, onRead }) {
  const { decision } = game;
  const hand = game.board.seats[game.my_seat]?.hand;
  const playable = decision?.playable ?? [];
  const status = useRef();
  // What had the focus may have left the table with the last move.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (decision && (focused === document.body || focused.disabled)) status.current?.focus({ preventScroll: true });
  });

  const undo = html`<button type="button" disabled=${!game.undoable} onClick=${onUndo}>Undo</button>`;
  if (decision && decision.kind !== "turn") {
    return html`
      <section class="dock" aria-label="Your hand">
        <${ErrorNote} error=${refusal} />
        <${Decision} key=${decision.id} game=${game} onAnswer=${(choice) => onMove({ type: "choose", choice })} />
        <div class="row"><b>Your hand</b><${Chips} cards=${hand.toSorted(byType)} none="empty" />${game.undoable && undo}</div>
      </section>`;
  }

  const sender = (type) => (click) => isEcho(click) || onMove({ type });
  function press(id, click) {
    // Quick clicks on a stack of Treasures are meant.
    if (isEcho(click) && !is("treasure")(id)) return;
    if (playable.includes(id)) onMove({ type: "play", card: id });
    else onRead(id);
  }
  const card = ([id, copies]) => html`
    <${Card} key=${id} id=${id} copies=${copies} mark=${playable.includes(id) ? "Play" : undefined}
      onClick=${(click) => press(id, click)} />`;
  // The buttons keep their places, so that a second tap never lands on another.
  const controls = html`
    <div class="row controls">
      <button type="button" class=${playable.some(is("action")) ? "" : "primary"}
        disabled=${!playable.some(isIn(game, "treasure"))} onClick=${sender("play_treasures")}>Play all Treasures</button>
      ${undo}
      <button type="button" disabled=${!decision} onClick=${sender("end_turn")}>End turn</button>
    </div>`;
  return html`
    <section class="dock ${decision ? "my-move" : ""}" aria-label=${hand ? "Your hand" : "Status"}>
      <${ErrorNote} error=${refusal} />
      <p class="advice" role="status" tabindex="-1" ref=${status}>${!hand && "You are watching. "}${advice(game, armed)}</p>
      ${hand && html`<div class="cards hand">${counted(hand.toSorted(byType)).map(card)}</div>${controls}`}
    </section>`;
}
