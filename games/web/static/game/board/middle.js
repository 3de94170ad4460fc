// The middle of the table: whose turn it is, what that seat has to spend, and the cards that it has played.

import { html } from "../../lib/ui.js";
import { plural } from "../../lib/words.js";
import { Emblem } from "../../parts/card/emblems.js";
import { Coins } from "../../parts/card/symbols.js";
import { SeatName } from "../context.js";
import { Holdings, InPlay } from "./in-play.js";

export function Counters({ game }) {
  const { seat, actions, buys, coins, extra } = game.board.turn;
  const turn = extra ? "extra turn" : `turn ${game.board.seats[seat].turns + 1}`;
  const counter = (shape, count, noun) => html`
    <span class="counter ${count ? "" : "spent"}"><${Emblem} shape=${shape} />${plural(count, noun)}</span>`;
  return html`
    <div class="counters ${extra ? "extra" : ""}">
      <span class="whose-turn"><${SeatName} game=${game} seat=${seat} /><span>, ${turn}</span></span>
      ${counter("bolt", actions, "Action")}
      ${counter("basket", buys, "Buy")}
      <span class="coins"><${Coins} count=${coins} /></span>
    </div>`;
}

/** The near seat has no room beside its hand, so its holdings are here too. */
export function PlayArea({ game, nearSeat, news }) {
  const { seat } = game.board.turn;
  return html`
    <section class="play-area" aria-label="In play">
      ${news}
      <div class="played shelf" data-zone="${seat}-in_play"><${InPlay} key=${seat} game=${game} seat=${seat} /></div>
      ${
        nearSeat !== null &&
        html`
          <div class="holdings shelf of-seat-${nearSeat}" role="group" aria-label="Kept on the table" tabindex="0">
            <${Holdings} game=${game} seat=${nearSeat} />
          </div>`
      }
    </section>`;
}
