// Shows the kingdom that has been chosen so far, and lets the player find cards and pick them.

import { byCost, cardOf, catalogue } from "../../lib/catalogue.js";
import { html, useState } from "../../lib/ui.js";
import { listed, plural, title } from "../../lib/words.js";
import { Card, FaceDown } from "../../parts/card.js";
import { Field } from "../../parts/forms.js";
import { KINGDOM_SIZE, OWN_CHOICE, RANDOM } from "./choices.js";

const kingdomCards = () => [...catalogue.cards.values()].filter((card) => card.kingdom);

/** Without letter case and apostrophes, so that "kings court" finds King's Court. */
const simplified = (text) => text.toLowerCase().replace(/['’]/g, "");

/** The cards of any set and edition that have every searched word in their name, types, set or text. */
function search(query, edition) {
  const words = simplified(query).split(/\s+/);
  const hasAllWords = (text) => words.every((word) => simplified(text).includes(word));
  const matches = kingdomCards()
    .filter((card) => hasAllWords([card.name, ...card.types, card.set, card.texts[edition]].join(" ")))
    .sort((one, other) => byCost(one.id, other.id));
  return [...matches.filter(({ name }) => hasAllWords(name)), ...matches.filter(({ name }) => !hasAllWords(name))];
}

/** The ids of the cards to show, and for a search, a sentence about what it has found. */
function cardsToShow(query, { sets, edition, source, kingdom }) {
  const isInEdition = (card) => card.editions.includes(edition);
  if (query) {
    const matches = search(query, edition);
    const ids = matches.filter(isInEdition).map(({ id }) => id);
    const others = matches.filter((card) => !isInEdition(card)).map(({ name }) => name);
    if (ids.length) return { ids, found: `${plural(ids.length, "card")} found.` };
    return { ids, found: others.length ? `Only in the other edition: ${listed(others)}.` : "No card matches." };
  }
  if (source !== OWN_CHOICE) return { ids: kingdom.toSorted(byCost) };
  const pool = kingdomCards().filter((card) => isInEdition(card) && sets.includes(card.set));
  return { ids: [...new Set([...pool.map(({ id }) => id), ...kingdom])].sort(byCost) };
}

function summary({ sets, source, kingdom }) {
  const setNames = listed(catalogue.sets.filter((set) => sets.includes(set)).map(title));
  if (source === RANDOM) return `Ten cards will be drawn from ${setNames}.`;
  const rest =
    kingdom.length < KINGDOM_SIZE ? `The rest will be drawn from ${setNames}.` : "Remove one to add another.";
  return `${kingdom.length} of ${KINGDOM_SIZE} chosen. ${rest}`;
}

const FaceDownKingdom = () => html`
  <div class="face-down-kingdom" aria-hidden="true">
    ${Array.from({ length: KINGDOM_SIZE }, () => html`<${FaceDown} count=${1} />`)}
  </div>`;

export function CardPicker({ choices, change }) {
  const { kingdom, source } = choices;
  const [query, setQuery] = useState("");
  const { ids, found } = cardsToShow(query.trim(), choices);

  function toggle(id) {
    const changed = kingdom.includes(id) ? kingdom.filter((other) => other !== id) : [...kingdom, id];
    change({ kingdom: changed, source: OWN_CHOICE });
  }

  function card(id) {
    const isChosen = kingdom.includes(id);
    const isPicking = found || source === OWN_CHOICE;
    if (!isPicking) return html`<${Card} key=${id} id=${id} />`;
    return html`
      <${Card} key=${id} id=${id} aria-pressed=${isChosen} mark=${isChosen ? "Chosen" : undefined}
        disabled=${!isChosen && kingdom.length === KINGDOM_SIZE} onClick=${() => toggle(id)} />`;
  }

  const removeButton = (id) => html`
    <li key=${id}>
      <button type="button" aria-label="Remove ${cardOf(id).name}" onClick=${() => toggle(id)}>${cardOf(id).name}</button>
    </li>`;
  const faceUp = html`
    <ul class="chosen-cards">${kingdom.map(removeButton)}</ul>
    <div class="cards readable">${ids.map(card)}</div>`;
  const keepFromSubmitting = (event) => event.key === "Enter" && event.preventDefault();
  return html`
    <${Field} label="Find a card" type="search" placeholder="Name, type or text, in any set" value=${query}
      onInput=${(event) => setQuery(event.target.value)} onKeyDown=${keepFromSubmitting} />
    <p class="quiet kingdom-summary" role="status">${found} ${summary(choices)}</p>
    ${source === RANDOM && !found ? html`<${FaceDownKingdom} />` : faceUp}`;
}
