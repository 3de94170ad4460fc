// Where a game stands for the player who looks at it.

import { listed, seatName } from "./words.js";

export const FIRST_PLACE = 1;

/** By a seat's `state`, how its player dropped out of the game. "forfeited" comes from `game/rulings.js`. */
export const DROPPED_OUT = {
  resigned: "resigned",
  timed_out: "ran out of time",
  forfeited: "forfeited by the organiser's ruling",
};

export const myState = (game) => game.seats[game.my_seat]?.state;

export const isMyMove = (game) => game.waiting_on.includes(game.my_seat);

export const isInvited = (game) => game.status === "lobby" && myState(game) === "invited";

export const amOut = (game) => myState(game) in DROPPED_OUT;

/** When the time of the seat that is to move runs out, or the lobby closes. Null if no clock runs. */
export const deadlineOf = (game) => game.seats.find((seat) => seat.deadline)?.deadline ?? game.expires_at;

export const winnersOf = (game) => game.result.seats.filter(({ rank }) => rank === FIRST_PLACE).map(({ seat }) => seat);

/** In a practice game one player can hold several seats, and then "you" would not say which is meant. */
function isMyOnlySeat(game, seat) {
  return seat === game.my_seat && game.seats.filter(({ name }) => name === game.seats[seat].name).length === 1;
}

/** Who has won a finished game. */
export function outcome(game) {
  const winners = winnersOf(game);
  if (winners.length > 1) return `${listed(winners.map((seat) => seatName(game, seat)))} share the win`;
  return isMyOnlySeat(game, winners[0]) ? "You win" : `${seatName(game, winners[0])} wins`;
}
