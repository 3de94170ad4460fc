import { byType, counted } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Card } from "../../parts/card.js";
import { usePress } from "./reading.js";

// More cards than this lose their text, and take two rows or more.
const MOST_IN_ONE_ROW = 8;
const MOST_COLUMNS = 10;

/** A hand's cards for `Hand`, with equal ones stacked. `offerFor` gives the props of one that the player may choose. */
export const stacked = (hand, offerFor) =>
  counted(hand.toSorted(byType)).map(([id, copies]) => ({ key: id, id, copies, offer: offerFor?.(id) }));

/** `cards` are { key, id, copies, offer }. */
export function Hand({ seat, label, cards }) {
  const press = usePress();
  const isCrowded = cards.length > MOST_IN_ONE_ROW;
  const columns = isCrowded ? Math.min(MOST_COLUMNS, Math.ceil(cards.length / 2)) : cards.length;
  const card = ({ key, id, copies, offer }) => html`
    <${Card} key=${key} id=${id} copies=${copies} ...${press(id, offer)} />`;
  return html`
    <section class="hand ${isCrowded ? "crowded" : ""}" aria-label=${label} data-zone="${seat}-hand"
      style=${{ "--columns": Math.max(1, columns) }}>
      ${cards.length ? cards.map(card) : html`<p class="quiet">No cards in hand</p>`}
    </section>`;
}
