// Shows the other seats' turns step by step. The server has made all of a bot's moves long before anyone could follow.

import { kept, Store } from "../../lib/store.js";
import { boardAfter } from "./board-after.js";
import { isCleanUp } from "./outline.js";

/** By name, the milliseconds for which one step stays on the table. */
const SPEEDS = { normal: 650, fast: 250, off: 0 };
// While more steps than this are waiting, each is shortened in proportion.
const STEPS_AT_FULL_LENGTH = 10;
// Further behind than this, as when only bots play, the table jumps to the present.
const MOST_STEPS = 80;
// With less than this on the clock, the time is the player's.
const TIME_TO_SPARE_MS = 60_000;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const savedSpeed = kept("localStorage", "dominion.playback");
export const chosenSpeed = () => savedSpeed.read() ?? (prefersStillness() ? "off" : "normal");
export const chooseSpeed = (speed) => savedSpeed.write(speed);

function startsStep(event, before) {
  if (isCleanUp(event)) return !isCleanUp(before) && before.type !== "shuffle";
  return ["play", "buy", "effect", "react", "trash"].includes(event.type) || (event.type === "gain" && event.source);
}

/** Splits events into steps of { events, seat }, where `seat` is the one whose turn it is as the step begins. */
function stepsOf(events, activeSeat) {
  const steps = [];
  let seat = activeSeat;
  events.forEach((event, place) => {
    if (place === 0 || startsStep(event, events[place - 1])) steps.push({ events: [], seat });
    steps.at(-1).events.push(event);
    if (event.type === "turn") seat = event.seat;
  });
  return steps;
}

function isShortOfTime(game) {
  const deadline = game.seats[game.my_seat]?.deadline;
  return Boolean(deadline) && new Date(deadline) - Date.now() < TIME_TO_SPARE_MS;
}

/**
 * Its value is a follower's, or an earlier state of it. While a step is on the table, `step` holds its events, and the
 * game has no decision and no result.
 */
export class Playback extends Store {
  #follower;
  #timer = null;
  #skipping = false;

  constructor(follower) {
    super(follower.value);
    this.#follower = follower;
    follower.subscribe(() => {
      if (this.#timer === null || !this.#stepsToShow().length) this.#advance();
      // Until the pause is over, the table shows a past in which no move may be made.
      else this.set({ ...this.value, busy: true });
    });
  }

  /** Jumps to the present, and stays there for as long as bots go on moving. */
  skip() {
    this.#skipping = true;
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const present = this.#follower.value;
    const steps = this.#stepsToShow();
    if (steps.length > 1) this.#showStep(steps[0].events);
    else if (steps.length && !present.game.decision && !present.game.result)
      this.set({ ...present, step: steps[0].events });
    else this.set(present);
    // The pause follows the last step too, since a bot's next move may be about to arrive.
    if (steps.length) {
      const pause = SPEEDS[chosenSpeed()] * Math.min(1, STEPS_AT_FULL_LENGTH / steps.length);
      this.#timer = setTimeout(() => this.#advance(), pause);
    }
    const { game } = present;
    this.#skipping &&= game.waiting_on.some((seat) => game.seats[seat].kind === "bot");
  }

  #showStep(events) {
    const { game, log } = this.value;
    const board = boardAfter(game.board, events);
    const { undoable } = this.#follower.value.game;
    const earlier = { ...game, board, undoable, decision: null, waiting_on: [board.turn.seat] };
    this.set({ ...this.#follower.value, game: earlier, log: [...log, ...events], step: events });
  }

  /** The steps from what is shown to the present. None, if the table should simply show the present. */
  #stepsToShow() {
    const [shown, { game, log }] = [this.value, this.#follower.value];
    if (!shown.game?.board || !SPEEDS[chosenSpeed()] || this.#skipping || document.hidden) return [];
    const wasUndone = log[shown.log.length - 1] !== shown.log.at(-1);
    if (wasUndone || game.my_seat !== shown.game.my_seat || isShortOfTime(game)) return [];
    const steps = stepsOf(log.slice(shown.log.length), shown.game.board.turn.seat);
    return steps.length <= MOST_STEPS && steps.some((step) => step.seat !== game.my_seat) ? steps : [];
  }
}
