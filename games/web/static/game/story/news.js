// What has happened since a player's last turn: first to that player, then what the others played and gained.

import { is } from "../../lib/catalogue.js";
import { myState } from "../../lib/standing.js";
import { html } from "../../lib/ui.js";
import { SeatName } from "../context.js";
import { joined, SomeCards } from "./words.js";

// By the type of an event that another seat's card has caused: the words before and after its cards.
const HAPPENED_TO_ME = {
  gain: ["gained"],
  receive: ["were passed"],
  trash: ["lost"],
  pass: ["passed on"],
  discard: ["discarded"],
  topdeck: ["put", " onto your deck"],
};

/** The events of the other seats' turns since `seat` last had one. Nothing, once it has begun to play again. */
function eventsSinceTurnOf(seat, log) {
  let since = [];
  let isOwnTurn = false;
  for (const event of log) {
    if (event.type === "turn") {
      // Also after a turn in which the seat did nothing at all.
      if (isOwnTurn) since = [];
      isOwnTurn = event.seat === seat;
    } else if (!isOwnTurn) since.push(event);
    else if (["play", "buy"].includes(event.type)) since = [];
  }
  return since;
}

const cardsOf = (events, type) => events.flatMap((event) => (event.type === type ? (event.cards ?? []) : []));

/** `deeds` are lists of [words before, cards, words after]. Those without cards are left out. */
function sentence(subject, deeds) {
  const told = deeds
    .filter(([, cards]) => cards.length)
    .map(([before, cards, after]) => html`${before} <${SomeCards} cards=${cards} />${after}`);
  return told.length ? html`${subject} ${joined(told)}. ` : null;
}

/** In another seat's turn it tells only what has happened to the player. It goes once the player plays or buys. */
export function News({ game, log }) {
  if (myState(game) !== "playing") return null;
  const isMyTurn = game.board.turn.seat === game.my_seat;
  const events = eventsSinceTurnOf(game.my_seat, log);
  const toMe = events.filter((event) => event.seat === game.my_seat && event.source !== null);
  const myDeeds = Object.entries(HAPPENED_TO_ME).map(([type, [before, after]]) => [before, cardsOf(toMe, type), after]);

  function aboutOther({ seat }) {
    const own = events.filter((event) => event.seat === seat);
    return sentence(html`<${SeatName} game=${game} seat=${seat} />`, [
      ["played", cardsOf(own, "play").filter(is("attack"))],
      ["gained", cardsOf(own, "gain")],
    ]);
  }
  const others = game.seats.filter(({ seat }) => isMyTurn && seat !== game.my_seat).map(aboutOther);
  const mine = sentence("You", myDeeds);
  if (!mine && !others.some(Boolean)) return null;
  return html`<p class="news" role="status" tabindex="0">${mine && html`<strong>${mine}</strong>`}${others}</p>`;
}
