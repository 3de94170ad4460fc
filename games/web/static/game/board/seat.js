// A seat's place at the table: its name and score, its piles, and a pop-up with everything that is known of it.

import { byType, counted } from "../../lib/catalogue.js";
import { html, useState } from "../../lib/ui.js";
import { listed, plural, seatName } from "../../lib/words.js";
import { SeatMark } from "../../parts/avatar.js";
import { Points, withSymbols } from "../../parts/card/symbols.js";
import { Chips, FaceDown, SmallCard } from "../../parts/card.js";
import { SeatClock } from "../../parts/deadline.js";
import { SeatName } from "../context.js";
import { CardName } from "../story/words.js";
import { effectsOf, sidePlacesOf, tokensOf } from "./in-play.js";
import { Popup } from "./popup.js";
import { usePress } from "./reading.js";

const GONE = { resigned: "resigned", timed_out: "out of time", forfeited: "forfeited" };

/** Pairs of a card and how many of it a seat of the board owns. */
const ownedBy = ({ owned }) => Object.entries(owned ?? {}).sort(([one], [other]) => byType(one, other));

/** In a replay, a seat also has its `deck` and `discard`. */
function SeatPopup({ game, seat, onClose }) {
  const zones = game.board.seats[seat];
  const row = (name, content) => html`<dt>${name}</dt><dd>${content}</dd>`;
  const pile = (name, pairs) => row(name, html`<${Chips} pairs=${pairs} none="Nothing" />`);
  const place = ({ name, cards, count }) =>
    row(name, [
      html`<${Chips} cards=${cards} />`,
      count > cards.length && `${plural(count - cards.length, "card")} face down`,
    ]);
  return html`
    <${Popup} title=${seatName(game, seat)} onClose=${onClose}>
      <dl class="seat-facts">
        ${pile("All cards", ownedBy(zones))}
        ${zones.hand && pile("Hand", counted(zones.hand.toSorted(byType)))}
        ${
          zones.deck &&
          pile(
            "Deck, from the top",
            zones.deck.map((id) => [id, 1]),
          )
        }
        ${zones.discard && pile("Discard pile", counted(zones.discard.toSorted(byType)))}
        ${zones.in_play.length > 0 && pile("In play", counted(zones.in_play))}
        ${sidePlacesOf(zones).map(place)}
        ${tokensOf(zones).length > 0 && row("Tokens", listed(tokensOf(zones)))}
        ${effectsOf(game, seat).map(({ id, text }) => row(html`<${CardName} id=${id} />`, withSymbols(text)))}
      </dl>
    <//>`;
}

function DiscardPile({ seat, top, count }) {
  const press = usePress();
  const zone = `${seat}-discard`;
  if (!top) return html`<${FaceDown} label="Discard" count=${count} data-zone=${zone} />`;
  return html`
    <${SmallCard} id=${top} label=${html`<span>Discard </span><b>${count}</b>`} data-zone=${zone} ...${press(top)} />`;
}

/** The seat at the near side of the table shows its hand beside this panel, and so has no pile for it here. */
export function Seat({ game, seat, isNear, children }) {
  const [open, setOpen] = useState(false);
  const { state } = game.seats[seat];
  const zones = game.board.seats[seat];
  const classes = [`seat of-seat-${seat}`, game.waiting_on.includes(seat) && "waited-on", GONE[state] && "out"];
  return html`
    <section class=${classes.filter(Boolean).join(" ")} aria-label=${seatName(game, seat)}>
      <button type="button" class="nameplate" title=${seatName(game, seat)} onClick=${() => setOpen(true)}>
        <${SeatName} game=${game} seat=${seat} />
        <${SeatMark} seat=${game.seats[seat]} />
        ${GONE[state] && html`<small>${GONE[state]}</small>`}
        <${SeatClock} game=${game} seat=${seat} />
        ${zones.score !== null && html`<span class="score"><${Points} count=${zones.score} /></span>`}
      </button>
      <div class="piles">
        ${!isNear && html`<${FaceDown} label="Hand" count=${zones.hand_count} data-zone="${seat}-hand" />`}
        <${FaceDown} label="Deck" count=${zones.deck_count} data-zone="${seat}-deck" />
        <${DiscardPile} seat=${seat} top=${zones.discard_top} count=${zones.discard_count} />
      </div>
      ${children}
      ${open && html`<${SeatPopup} game=${game} seat=${seat} onClose=${() => setOpen(false)} />`}
    </section>`;
}
