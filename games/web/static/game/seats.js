import { byType, cardOf } from "../lib/catalogue.js";
import { html } from "../lib/ui.js";
import { plural, seatName } from "../lib/words.js";
import { Chips } from "../parts/card.js";
import { Deadline } from "../parts/deadline.js";
import { Holdings } from "./holdings.js";

const GONE = { resigned: "resigned", timed_out: "out of time" };

export const ownedBy = ({ owned }) => Object.entries(owned ?? {}).sort(([one], [other]) => byType(one, other));

function latestGains(log, number) {
  const turn = log.findLastIndex((event) => event.type === "turn" && event.seat === number);
  const gains = log.slice(Math.max(0, turn)).filter((event) => event.type === "gain" && event.seat === number);
  return gains.flatMap((event) => event.cards ?? []);
}

function Seat({ game, log, number }) {
  const gained = latestGains(log, number).map((id) => cardOf(id).name);
  const [{ state, deadline }, seat] = [game.seats[number], game.board.seats[number]];
  const waitedOn = game.waiting_on.includes(number);
  return html`
    <details class="seat ${waitedOn ? "waited-on" : ""}">
      <summary>
        <span class="row spread">
          <b>${waitedOn && "▶ "}${seatName(game, number)}<span class="caret" aria-hidden="true"> ▾ </span><small>${GONE[state] ?? (number === game.my_seat && "you")}</small></b>
          ${seat.score !== null && html`<span class="score">${plural(seat.score, "point")}</span>`}
        </span>
        <small>Hand ${seat.hand_count} · Deck ${seat.deck_count} · Discard ${seat.discard_count}</small>
        <small>
          ${deadline && html`<${Deadline} at=${deadline} />${" "}`}${gained.length > 0 && `Gained ${gained.join(", ")}`}
        </small>
      </summary>
      ${seat.discard_top && html`<p>On the discard pile: ${cardOf(seat.discard_top).name}</p>`}
      <${Chips} pairs=${ownedBy(seat)} />
    </details>`;
}

export const Seats = ({ game, log }) => html`
  <section class="seats" aria-label="Players">
    ${game.seats.map(({ seat }) => html`<${Seat} key=${seat} game=${game} log=${log} number=${seat} />`)}
  </section>`;

export function PlayArea({ game, board }) {
  const { seat: active, actions, buys, coins, extra } = board.turn;
  return html`
    <section class="play-area" aria-label="In play">
      <div class="row">
        <b>${seatName(game, active)}, ${extra ? "extra turn" : `turn ${board.seats[active].turns + 1}`}</b>
        <span class="counter">${plural(actions, "Action")}</span>
        <span class="counter">${plural(buys, "Buy")}</span>
        <span class="counter coins">${plural(coins, "coin")}</span>
        <${Chips} cards=${board.seats[active].in_play} />
      </div>
      <${Holdings} game=${game} board=${board} />
    </section>`;
}
