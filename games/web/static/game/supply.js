import { byCost, byType } from "../lib/catalogue.js";
import { html } from "../lib/ui.js";
import { Card } from "../parts/card.js";

/** `markOf` gives a pile's mark, if it has one. */
export function Supply({ kingdom, supply, costs = {}, markOf, onPress }) {
  const pile = (id) => html`
    <${Card} key=${id} id=${id} cost=${costs[id]} left=${supply[id]} mark=${markOf?.(id)}
      onClick=${onPress && ((event) => onPress(id, event))} />`;
  const basics = Object.keys(supply).filter((id) => !kingdom.includes(id));
  return html`
    <section class="supply" aria-label="Supply">
      <div class="basics">${basics.sort(byType).map(pile)}</div>
      <div class="kingdom">${kingdom.toSorted(byCost).map(pile)}</div>
    </section>`;
}
