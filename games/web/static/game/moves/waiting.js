// The controls for someone who has nothing to decide: a watcher, or a player who waits or is out of the game.

import { amOut, DROPPED_OUT, myState } from "../../lib/standing.js";
import { html } from "../../lib/ui.js";
import { listed, seatName } from "../../lib/words.js";
import { isCleanUp } from "../story/outline.js";
import { Sentence } from "../story/sentence.js";

const STATUSES = {
  scoring: "The game is over. Counting the points…",
  cancelled: "This game was cancelled.",
  halted: "A fault has halted this game until an admin mends it.",
};

function describeRole(game) {
  if (game.my_seat === null) return "You are watching. ";
  return amOut(game) ? `You ${DROPPED_OUT[myState(game)]}, and are out of this game. The others play on. ` : "";
}

function describeWait(game) {
  if (game.isVoided) return "The organiser has voided this game. It is played anew.";
  if (game.status !== "active") return STATUSES[game.status] ?? "This game has stopped.";
  return `${describeRole(game)}Waiting for ${listed(game.waiting_on.map((seat) => seatName(game, seat)))}…`;
}

function describeStep(game, [event]) {
  if (isCleanUp(event)) return `${seatName(game, event.seat)} ends the turn`;
  return html`<${Sentence} game=${game} event=${event} />`;
}

/** The `controls` of a `Layout`. `step` holds the events that a playback has just shown, if one is running. */
export function waitingControls({ game, step, me, undo, onSkip }) {
  return {
    prompt: step ? describeStep(game, step) : describeWait(game),
    buttons: html`
      ${!me && html`<a class="button primary" href="#/sign-in?back=/games/${game.id}">Sign in to play</a>`}
      ${game.isVoided && html`<a class="button primary" href="#/tournaments/${game.tournament.id}">Find the new game</a>`}
      ${step && html`<button type="button" onClick=${onSkip}>Skip</button>`}
      ${myState(game) === "playing" && undo}`,
  };
}
