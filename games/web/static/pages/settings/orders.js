import { cardOf, catalogue } from "../../lib/catalogue.js";
import { html, useState } from "../../lib/ui.js";
import { title } from "../../lib/words.js";
import { Form, Options, Select } from "../../parts/forms.js";

const ANSWERS = [
  ["always", "Always"],
  ["never", "Never"],
  ["ask", "Ask me"],
];
const NO_CARD = "";

/** What a card does as a Reaction, which is the end of its text. */
const reactionOf = (card) => card.text.split("Reaction: ").at(-1);

/** All cards but those that are `taken`, for a drop-down list: the basic cards first, then each set's. */
function cardChoices(taken) {
  const cards = [...catalogue.cards.values()].filter(({ id }) => !taken.includes(id));
  cards.sort((one, other) => one.name.localeCompare(other.name));
  const group = (group, belongs) => ({ group, choices: cards.filter(belongs).map(({ id, name }) => [id, name]) });
  return [
    group("Basic cards", (card) => !card.kingdom),
    ...catalogue.sets.map((set) => group(title(set), (card) => card.kingdom && card.set === set)),
  ];
}

/** A list of cards, as one drop-down for each, and one more that adds a card. */
function CardList({ label, hint, cards, onChange }) {
  const slots = [...cards, NO_CARD];
  function slot(card, index) {
    const pick = (event) => onChange(slots.with(index, event.target.value).filter((id) => id !== NO_CARD));
    const others = cards.filter((other) => other !== card);
    return html`
      <select aria-label="${label}, card ${index + 1}" value=${card} onInput=${pick}>
        <${Options} choices=${[[NO_CARD, card ? "Remove" : "Add a card…"], ...cardChoices(others)]} />
      </select>`;
  }
  return html`
    <fieldset class="card-list">
      <legend>${label}</legend>
      <div>${slots.map(slot)}</div>
      <small>${hint}</small>
    </fieldset>`;
}

export function Orders({ orders, save }) {
  const [draft, setDraft] = useState(orders);
  const change = (changes) => setDraft({ ...draft, ...changes });
  const reaction = ([id, answer]) => html`
    <${Select} label="React with ${cardOf(id).name}" hint="${title(cardOf(id).set)}: ${reactionOf(cardOf(id))}"
      choices=${ANSWERS} value=${answer} onPick=${(picked) => change({ react: { ...draft.react, [id]: picked } })} />`;
  return html`
    <section class="panel">
      <h2>Standing orders</h2>
      <p class="quiet">They answer for you, so that nobody has to wait. In a practice game you are always asked.</p>
      <${Form} onSend=${() => save({ orders: draft })} button="Save orders" done="Saved.">
        <div class="reactions">${Object.entries(draft.react).map(reaction)}</div>
        <${CardList} label="Discard first" cards=${draft.discard_first}
          hint="When an Attack has you discard, these go, in this order. If they are too few, you are asked."
          onChange=${(cards) => change({ discard_first: cards })} />
        <${CardList} label="Trash when gained" cards=${draft.trash_gains}
          hint="With a Watchtower in your hand, these are trashed as you gain them, even if you buy them."
          onChange=${(cards) => change({ trash_gains: cards })} />
      <//>
    </section>`;
}
