// What lasts beyond one play: cards set aside or on mats, tokens, and effects that wait.

import { cardOf } from "../lib/catalogue.js";
import { html } from "../lib/ui.js";
import { plural, seatName, title } from "../lib/words.js";
import { Chips } from "../parts/card.js";

const TIMES = { this_turn: "This turn", next_turn: "Next turn", until_next_turn: "Until next turn" };

/** `count` includes the cards that this reader may not see. */
function Place({ name, cards, count = cards.length }) {
  if (!count) return null;
  return html`
    <div class="row">
      <b>${name}</b>
      ${cards.length > 0 && html`<${Chips} cards=${cards} />`}
      ${count > cards.length && html`<span>${plural(count - cards.length, "card")} face down</span>`}
    </div>`;
}

const tokensOf = (kind, count) => plural(count, `${kind === "points" ? "point" : title(kind)} token`);

function SeatHoldings({ name, seat, isActive }) {
  const mat = ([id, cards]) => html`
    <${Place} name="${title(id)} mat of ${name}" cards=${cards ?? []} count=${seat.mat_counts?.[id]} />`;
  const tokens = Object.entries(seat.tokens).flatMap(([kind, count]) => (count ? tokensOf(kind, count) : []));
  return html`
    ${!isActive && html`<${Place} name="In play for ${name}" cards=${seat.in_play} />`}
    <${Place} name="Set aside by ${name}" cards=${seat.set_aside} count=${seat.set_aside_count} />
    ${Object.entries(seat.mats).map(mat)}
    ${tokens.length > 0 && html`<div class="row"><b>Tokens of ${name}</b><span>${tokens.join(", ")}</span></div>`}`;
}

/** `board` may be a replay's position, which has neither effects nor shared mats. */
export function Holdings({ game, board }) {
  const { seats, turn, effects = [], tokens_off_piles = {} } = board;
  const ofSeat = (seat, number) => html`
    <${SeatHoldings} name=${seatName(game, number)} seat=${seat} isActive=${number === turn.seat} />`;
  const sharedMat = ([card, count]) => html`
    <div class="row"><b>${cardOf(card).name} mat</b><span>${plural(count, "token")}</span></div>`;
  const effect = ({ card, owner, seat, when, text }) => html`
    <li>
      <b>${cardOf(card).name} of ${seatName(game, owner)}${seat !== owner && `, against ${seatName(game, seat)}`}.</b>
      ${` ${TIMES[when] ?? title(when)}: ${text}`}
    </li>`;
  return html`
    ${seats.map(ofSeat)}
    ${Object.entries(tokens_off_piles).map(sharedMat)}
    ${effects.length > 0 && html`<ul class="effects" aria-label="Waiting effects">${effects.map(effect)}</ul>`}`;
}
