import { useNow } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { duration, MINUTE } from "../lib/words.js";

/** Counts down to a time, and stands out in its last minute. */
export function Deadline({ at }) {
  const seconds = (new Date(at) - useNow()) / 1000;
  return html`
    <time class="deadline ${seconds < MINUTE ? "near" : ""}" datetime=${at} title=${new Date(at).toLocaleString()}>
      ${duration(seconds)} left
    </time>`;
}

/** The bank is the last stretch before the deadline. It stays whole until the time for the move is used up. */
function RunningBank({ deadline, bank }) {
  const seconds = (new Date(deadline) - useNow()) / 1000;
  const parts =
    seconds > bank
      ? [`${duration(seconds - bank)} left`, `bank ${duration(bank)}`]
      : [`${duration(seconds)} left in the bank`];
  return html`
    <time class="deadline with-bank ${seconds < MINUTE ? "near" : ""} ${seconds > bank ? "" : "on-bank"}"
      datetime=${deadline} title="Out of time on ${new Date(deadline).toLocaleString()}">
      ${parts.map((part) => html`<span>${part}</span> `)}
    </time>`;
}

/** A seat's time for the move, while the game waits for it, and its time bank. */
export function SeatClock({ game, seat }) {
  const { kind, state, deadline, time_bank } = game.seats[seat];
  if (deadline) {
    return time_bank
      ? html`<${RunningBank} deadline=${deadline} bank=${time_bank} />`
      : html`<${Deadline} at=${deadline} />`;
  }
  const hasBank = game.time_bank > 0 && game.status === "active" && kind === "player" && state === "playing";
  return hasBank && html`<small class="bank">bank ${time_bank ? duration(time_bank) : "empty"}</small>`;
}
