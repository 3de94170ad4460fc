// Cards as words in a sentence.

import { cardOf, counted } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { listed } from "../../lib/words.js";
import { tintsOf } from "../../parts/card.js";

/** Such as "Coppers", "Duchies", "Witches" and "Gardens". */
function pluralName(name) {
  if (name.endsWith("s") && !name.endsWith("ss")) return name;
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(ch|sh|ss|x)$/.test(name) ? `${name}es` : `${name}s`;
}

const nameFor = (id, copies) => (copies === 1 ? cardOf(id).name : pluralName(cardOf(id).name));

/** What goes before a name: "a", "an", or the number. */
function quantity(id, copies) {
  if (copies > 1) return `${copies}`;
  return /^[AEIOU]/.test(cardOf(id).name) ? "an" : "a";
}

/** Such as "a Curse and 2 Coppers". */
export const someCards = (cards) =>
  listed(counted(cards).map(([id, copies]) => `${quantity(id, copies)} ${nameFor(id, copies)}`));

/** A card's name, in the colour of its type. */
export const CardName = ({ id, copies = 1 }) => html`
  <span class="card-name" style=${tintsOf(cardOf(id))} data-names=${id}>${nameFor(id, copies)}</span>`;

/** Like `listed`, for parts of a page. */
export function joined(parts) {
  const before = (place) => (place === 0 ? "" : place === parts.length - 1 ? " and " : ", ");
  return parts.map((part, place) => [before(place), part]);
}

/** Like `someCards`, with the names in their colours. */
export const SomeCards = ({ cards }) =>
  joined(counted(cards).map(([id, copies]) => html`${quantity(id, copies)} <${CardName} id=${id} copies=${copies} />`));
