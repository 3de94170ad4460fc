import { cardOf } from "../lib/catalogue.js";
import { html } from "../lib/ui.js";
import { Check, Field, Form } from "../parts/forms.js";

export function Orders({ orders, save }) {
  const reactions = Object.keys(orders.react);
  // The server reads card names as people type them, and suggests the nearest for a wrong one.
  function change(fields) {
    const react = Object.fromEntries(reactions.map((id) => [id, id in fields ? "always" : "ask"]));
    return save({ orders: { react, discard_first: fields.discards.split(/[,;]/).filter((name) => name.trim()) } });
  }
  const reaction = (id) => html`
    <${Check} name=${id} label="Always show ${cardOf(id).name}" defaultChecked=${orders.react[id] === "always"} />`;
  return html`
    <section class="panel">
      <h2>Standing orders</h2>
      <p class="quiet">They answer an Attack for you, so that nobody has to wait.</p>
      <${Form} onSend=${change} button="Save orders" done="Saved.">
        ${reactions.map(reaction)}
        <${Field} label="Discard first" hint="in order, such as: Curse, Estate, Copper" name="discards"
          defaultValue=${orders.discard_first.map((id) => cardOf(id).name).join(", ")} />
      <//>
    </section>`;
}
