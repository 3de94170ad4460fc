import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { Chips } from "../parts/card.js";

// A `buy` is followed by its `gain`, which would say the same again.
const repeatsBuy = (event, before) => event.type === "gain" && before?.type === "buy";
const LINES_SHOWN = 1500;

export function Log({ log }) {
  const [box, atEnd] = [useRef(), useRef(true)];
  useLayoutEffect(() => {
    if (atEnd.current) box.current.scrollTop = box.current.scrollHeight;
  }, [log]);
  function noteScroll({ target }) {
    atEnd.current = target.scrollHeight - target.scrollTop - target.clientHeight < 40;
  }
  const lines = log.filter((event, index) => event.type !== "wait" && !repeatsBuy(event, log[index - 1]));
  return html`
    <div class="log" ref=${box} role="log" aria-label="Log" tabindex="0" onScroll=${noteScroll}>
      ${lines.slice(-LINES_SHOWN).map(({ seq, type, text }) => html`<p key=${seq} class="event-${type}">${text}</p>`)}
    </div>`;
}

export const Trash = ({ cards }) => html`
  <section class="trash row" aria-label="Trash"><b>Trash</b><${Chips} cards=${cards} none="empty" /></section>`;
