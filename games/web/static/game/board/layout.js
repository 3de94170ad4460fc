// The whole table, which a running game and a replay fill with their own controls.

import { byType, counted } from "../../lib/catalogue.js";
import { html, useRef, useState } from "../../lib/ui.js";
import { listed, seatName, seatNames } from "../../lib/words.js";
import { SmallCard } from "../../parts/card.js";
import { TournamentLink } from "../../parts/tournament-list.js";
import { Log } from "../log.js";
import { Flights } from "./flights.js";
import { Hand, stacked } from "./hand.js";
import { Holdings } from "./in-play.js";
import { Counters, PlayArea } from "./middle.js";
import { Popup } from "./popup.js";
import { CardPopup, KingdomPopup, Preview, ReadCard, useLongPress } from "./reading.js";
import { Seat } from "./seat.js";
import { useFittedShelves } from "./shelves.js";
import { Supply } from "./supply.js";

/** The seats at the far side, in the order in which they play after the near one. */
function farSeats(game, nearSeat) {
  const seats = game.seats.map(({ seat }) => seat);
  return nearSeat === null ? seats : [...seats.slice(nearSeat + 1), ...seats.slice(0, nearSeat)];
}

function FarSeat({ game, seat }) {
  // Only a replay shows the hand of a far seat.
  const hand = counted(game.board.seats[seat].hand?.toSorted(byType) ?? []);
  return html`
    <${Seat} game=${game} seat=${seat}>
      <div class="holdings shelf" role="group" aria-label="Kept on the table by ${seatName(game, seat)}" tabindex="0">
        ${hand.length > 0 && html`<span class="place-name">Hand</span>`}
        ${hand.map(([id, copies]) => html`<${SmallCard} key=${id} id=${id} copies=${copies} />`)}
        <${Holdings} game=${game} seat=${seat} />
      </div>
    <//>`;
}

/**
 * `nearSeat` is the seat whose hand is at the bottom, or null. `controls` has the parts that change with the moment:
 *   prompt, buttons   for the bar
 *   tray              what lies above the bar, if anything
 *   news              a note in the play area
 *   offerForPile      gives the props of a supply pile that can be chosen
 *   hand              the cards for `Hand`, if any can be chosen
 * `back` is a link, `tools` are buttons beside it, and `children` are pop-ups.
 */
export function Layout({ game, log, nearSeat, controls, back, tools, children, ...rest }) {
  const root = useRef();
  const [cardToRead, read] = useState(null);
  const [popup, setPopup] = useState(null);
  useLongPress(root, read);
  useFittedShelves(root, game.board);
  const closePopup = () => setPopup(null);
  const handLabel = () => (nearSeat === game.my_seat ? "Your hand" : `Hand of ${seatName(game, nearSeat)}`);
  return html`
    <${ReadCard.Provider} value=${read}>
      <div class="table" ref=${root} data-game=${game.id} ...${rest}>
        <h1 class="unseen">Game of ${listed(seatNames(game))}</h1>
        <nav class="tools" aria-label="Game">
          ${back}
          <button type="button" class="open-log" onClick=${() => setPopup("log")}>Log</button>
          <button type="button" onClick=${() => setPopup("kingdom")}>Cards</button>
          ${tools}
          <${TournamentLink} game=${game} />
        </nav>
        <div class="far-seats">
          ${farSeats(game, nearSeat).map((seat) => html`<${FarSeat} key=${seat} game=${game} seat=${seat} />`)}
        </div>
        <${Supply} game=${game} offerFor=${controls.offerForPile} />
        <${PlayArea} game=${game} nearSeat=${nearSeat} news=${controls.news} />
        <section class="bar ${game.decision ? "my-move" : ""}" aria-label="What to do">
          <${Counters} game=${game} />
          <p class="prompt" role="status" tabindex="-1">${controls.prompt}</p>
          ${controls.tray && html`<div class="tray">${controls.tray}</div>`}
          <div class="buttons">${controls.buttons}</div>
        </section>
        ${
          nearSeat !== null &&
          html`
            <div class="near-seat">
              <${Hand} seat=${nearSeat} label=${handLabel()}
                cards=${controls.hand ?? stacked(game.board.seats[nearSeat].hand)} />
              <${Seat} game=${game} seat=${nearSeat} isNear />
            </div>`
        }
        <${Log} log=${log} />
        <${Preview} root=${root} />
        <${Flights} root=${root} log=${log} />
        ${popup === "log" && html`<${Popup} title="Log" onClose=${closePopup}><${Log} log=${log} /><//>`}
        ${popup === "kingdom" && html`<${KingdomPopup} kingdom=${game.kingdom} onClose=${closePopup} />`}
        ${cardToRead && html`<${CardPopup} id=${cardToRead} onClose=${() => read(null)} />`}
        ${children}
      </div>
    <//>`;
}
