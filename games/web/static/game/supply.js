import { byCost, byType, cardOf } from "../lib/catalogue.js";
import { html } from "../lib/ui.js";
import { Card } from "../parts/card.js";

/** `markOf` gives a pile's mark, if it has one. */
export function Supply({ kingdom, supply, pile_tokens, forbidden = [], markOf, onPress }) {
  function notesOn(id) {
    const tokens = Object.entries(pile_tokens).filter(([, piles]) => piles[id]);
    const notes = tokens.map(([card, piles]) => `${cardOf(card).name} ×${piles[id]}`);
    return forbidden.includes(id) ? [...notes, "Not for sale"] : notes;
  }
  const pile = (id) => html`
    <${Card} key=${id} id=${id} left=${supply[id]} notes=${notesOn(id)} mark=${markOf?.(id)}
      onClick=${onPress && ((event) => onPress(id, event))} />`;
  const basics = Object.keys(supply).filter((id) => !kingdom.includes(id));
  return html`
    <section class="supply" aria-label="Supply">
      <div class="basics">${basics.sort(byType).map(pile)}</div>
      <div class="kingdom">${kingdom.toSorted(byCost).map(pile)}</div>
    </section>`;
}
