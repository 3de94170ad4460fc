import { byType, counted } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Card } from "../../parts/card.js";
import { usePress } from "./reading.js";

// More cards than this lose their text, and take two rows or more.
const MOST_IN_ONE_ROW = 8;
const MOST_COLUMNS = 10;
const MOST_COLUMNS_ON_A_PHONE = 5;

/** The columns that spread `count` cards evenly over as few rows as possible, but at least `fewestRows`. */
function columnsFor(count, most, fewestRows = 1) {
  const rows = Math.max(fewestRows, Math.ceil(count / most));
  return Math.max(1, Math.ceil(count / rows));
}

/** A hand's cards for `Hand`, with equal ones stacked. `offerFor` gives the props of one that the player may choose. */
export const stacked = (hand, offerFor) =>
  counted(hand.toSorted(byType)).map(([id, copies]) => ({ key: id, id, copies, offer: offerFor?.(id) }));

/** `cards` are { key, id, copies, offer }. */
export function Hand({ seat, label, cards }) {
  const press = usePress();
  const isCrowded = cards.length > MOST_IN_ONE_ROW;
  const columns = {
    "--columns": columnsFor(cards.length, MOST_COLUMNS, isCrowded ? 2 : 1),
    "--phone-columns": columnsFor(cards.length, MOST_COLUMNS_ON_A_PHONE),
  };
  const card = ({ key, id, copies, offer }) => html`
    <${Card} key=${key} id=${id} copies=${copies} ...${press(id, offer)} />`;
  return html`
    <section class="hand ${isCrowded ? "crowded" : ""}" aria-label=${label} data-zone="${seat}-hand" style=${columns}>
      ${cards.length ? cards.map(card) : html`<p class="quiet">No cards in hand</p>`}
    </section>`;
}
