import { html, useState } from "../../lib/ui.js";

/** Passes the child function the first `most` items and any others to `keep`, and has a button for all of them. */
export function Shortened({ items, most, keep = () => false, noun, children }) {
  const [isWhole, setWhole] = useState(false);
  const toggle = html`
    <button type="button" class="show-more" onClick=${() => setWhole(!isWhole)}>
      ${isWhole ? `Show fewer ${noun}` : `Show all ${items.length} ${noun}`}
    </button>`;
  return html`
    ${children(items.filter((item, place) => isWhole || place < most || keep(item)))}
    ${items.length > most && toggle}`;
}
