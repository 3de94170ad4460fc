// The supply: the basic piles with the trash, and the kingdom.

import { byCost, cardOf, is } from "../../lib/catalogue.js";
import { html, useState } from "../../lib/ui.js";
import { plural } from "../../lib/words.js";
import { Emblem } from "../../parts/card/emblems.js";
import { Card, Chips } from "../../parts/card.js";
import { Popup } from "./popup.js";
import { usePress } from "./reading.js";

/** Short texts for the tokens on a pile, those on its card's mat, and a ban on buying from it. */
function notesOn(pile, { pile_tokens, tokens_off_piles, forbidden }) {
  const tokens = Object.entries(pile_tokens)
    .filter(([, piles]) => piles[pile])
    .map(([card, piles]) => cardOf(card).name + (piles[pile] > 1 ? ` ×${piles[pile]}` : ""));
  const mat = pile in tokens_off_piles ? [`${tokens_off_piles[pile]} on the mat`] : [];
  return [...tokens, ...mat, ...(forbidden.includes(pile) ? ["Not for sale"] : [])];
}

function Trash({ cards }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="trash" data-zone="trash" onClick=${() => setOpen(true)}>
      <${Emblem} shape="flame" /><span>Trash <b>${cards.length}</b></span>
    </button>
    ${
      open &&
      html`
        <${Popup} title="The trash: ${plural(cards.length, "card")}" onClose=${() => setOpen(false)}>
          <${Chips} cards=${cards} none="Nothing has been trashed." />
        <//>`
    }`;
}

/** `offerFor` gives the props of a pile that the player may choose. */
export function Supply({ game, offerFor }) {
  const { board, kingdom } = game;
  const press = usePress();
  const pile = (id) => html`
    <${Card} key=${id} id=${id} left=${board.supply[id]} notes=${notesOn(id, board)} data-zone="supply-${id}"
      ...${press(id, offerFor?.(id))} />`;
  const basics = Object.keys(board.supply).filter((id) => !kingdom.includes(id));
  const row = (type) => basics.filter(is(type)).sort(byCost).map(pile);
  return html`
    <section class="supply" aria-label="Supply">
      <div class="basics">
        <div class="treasures">${row("treasure")}</div>
        <div class="victories">${row("victory")}</div>
        <div class="others">${row("curse")}<${Trash} cards=${board.trash} /></div>
      </div>
      <div class="kingdom">${kingdom.toSorted(byCost).map(pile)}</div>
    </section>`;
}
