import { cardOf } from "../lib/catalogue.js";
import { html, useState } from "../lib/ui.js";
import { Field, Form, Select } from "../parts/forms.js";

const ANSWERS = [
  ["always", "Always"],
  ["never", "Never"],
  ["ask", "Ask me"],
];

// The server reads card names as people type them, and suggests the nearest for a wrong one.
const namesIn = (text) => text.split(/[,;]/).filter((name) => name.trim());
const textOf = (cards) => cards.map((id) => cardOf(id).name).join(", ");

export function Orders({ orders, save }) {
  const [react, setReact] = useState(orders.react);
  const change = ({ discards, trashes }) =>
    save({ orders: { react, discard_first: namesIn(discards), trash_gains: namesIn(trashes) } });
  const reaction = ([id, answer]) => html`
    <${Select} label="React with ${cardOf(id).name}" choices=${ANSWERS} value=${answer}
      onPick=${(picked) => setReact({ ...react, [id]: picked })} />`;
  return html`
    <section class="panel">
      <h2>Standing orders</h2>
      <p class="quiet">They answer for you, so that nobody has to wait.</p>
      <${Form} onSend=${change} button="Save orders" done="Saved.">
        <div class="fields short">${Object.entries(react).map(reaction)}</div>
        <${Field} label="Discard first" hint="to an Attack, in order, such as: Curse, Estate, Copper" name="discards"
          defaultValue=${textOf(orders.discard_first)} />
        <${Field} label="Trash when gained" hint="with a Watchtower in hand, such as: Curse" name="trashes"
          defaultValue=${textOf(orders.trash_gains)} />
      <//>
    </section>`;
}
