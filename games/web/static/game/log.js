import { html } from "../lib/ui.js";
import { Chips } from "../parts/card.js";

// A `buy` is followed by its `gain`, which would say the same again.
const repeatsBuy = (event, before) => event.type === "gain" && before?.type === "buy";
const LINES_SHOWN = 1500;

export function Log({ log }) {
  const lines = log.filter((event, index) => event.type !== "wait" && !repeatsBuy(event, log[index - 1]));
  const line = ({ seq, type, text }) => html`<p key=${seq} class="event-${type}">${text}</p>`;
  return html`
    <div class="log" role="log" aria-label="Log" tabindex="0"><div>${lines.slice(-LINES_SHOWN).map(line)}</div></div>`;
}

export const Trash = ({ cards }) => html`
  <section class="trash row" aria-label="Trash"><b>Trash</b><${Chips} cards=${cards} none="empty" /></section>`;
