// The picture on a card: an emblem for what the card does, on a field whose colour and pattern follow from its id.

import { html } from "../../lib/ui.js";

// Paths in a square of 24 by 24. A shape inside another is a hole.
const SHAPES = {
  swords:
    "M2 2h4l5 5-3 3-6-5zM22 2v3L10 17l2 2-1.5 1.5L8 18l-4 4-2-2 4-4-2.5-2.5L5 12l2 2L18 2zM17 13l2-1.5 1.5 1.5-2.5 3 4 4-2 2-4-4-2 2.5-1.5-1.5 2-2-1-1 2.5-2.5z",
  shield: "M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4zM12 4v16c4-2 6.5-4.5 6.5-8V6z",
  hourglass:
    "M4 1h16v2.5h-2c0 4-1.5 6.5-4.5 8.5 3 2 4.5 4.5 4.5 8.5h2V23H4v-2.5h2c0-4 1.5-6.5 4.5-8.5C7.5 10 6 7.5 6 3.5H4zM8 3.5c0 1.2.2 2.2.6 3h6.8c.4-.8.6-1.8.6-3zM12 13.5c-2.5 1.8-3.8 3.5-4 6.5l4-3 4 3c-.2-3-1.5-4.7-4-6.5z",
  houses: "M0 13l6.5-7 5.5 6V7l4-6 4 6v5l4 3v7H1.5v-9zM5 16v6h3v-6zM15 8v3.5h2V8zM15 16v3h2v-3zM19.5 16v3h2v-3z",
  book: "M1 4c4-1 7.5-.5 10.2 1.5V21C8.5 19 5 18.5 1 19.5zM23 4c-4-1-7.5-.5-10.2 1.5V21c2.7-2 6.2-2.5 10.2-1.5zM3 7.5V9c2-.2 4 0 6 1V8.5c-2-1-4-1.2-6-1zM3 12v1.5c2-.2 4 0 6 1V13c-2-1-4-1.2-6-1z",
  flame:
    "M12 0c1 5 8 8 8 15a8 8 0 0 1-16 0c0-3 1.5-5 3-7 .5 2 1 3 2.5 3.5C9 7 10 3 12 0zM12 13c-1 2-3 3-3 5a3 3 0 0 0 6 0c0-2-2-3-3-5z",
  hammer: "M8 3l4-2 4 2 7 7-4.5 4.5L15 11 4.5 23 1 19.5 12.5 8.5z",
  purse:
    "M7 1l3 1 2-1 2 1 3-1-2.5 4.5h-5zM9 7h6c4 3 6 7 6 11 0 3-2 5-5 5H8c-3 0-5-2-5-5 0-4 2-8 6-11zM12 12a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  stall: "M3 2h18l3 7a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0zM2.5 13.5h2V17h15v-3.5h2V23h-19z",
  crown: "M1 6l6 5 5-9 5 9 6-5-2.5 12h-17zM3.5 19.5h17V22h-17zM12 10.5l-2 2.5 2 2.5 2-2.5z",
  eye: "M0 12c3-5 7-7.5 12-7.5S21 7 24 12c-3 5-7 7.5-12 7.5S3 17 0 12zM12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 9.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5z",
  castle: "M1 7h2v2h2V7h2v5h1V2h2v2h1V2h2v2h1V2h2v10h1V7h2v2h2V7h2v15h-8.5v-4a2.5 2.5 0 0 0-5 0v4H1zM11 7v4h2V7z",
  gem: "M6 3h12l5 5.5H1zM1 10h6l3.5 11zM8.5 10h7L12 22zM17 10h6l-9.5 11z",
  moon: "M11 1a11 11 0 1 0 11 14A9.5 9.5 0 0 1 11 1zM18 2l1.2 3.3 3.3 1.2-3.3 1.2L18 11l-1.2-3.3-3.3-1.2 3.3-1.2z",
  star: "M12 0l2.5 9.5L24 12l-9.5 2.5L12 24l-2.5-9.5L0 12l9.5-2.5z",
  bolt: "M15 0L3 14h7l-2 10L21 9h-8z",
  card: "M6 1h12a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zM12 7l-4 5 4 5 4-5z",
  basket: "M1 10h4l5-8 1.7 1-4.3 7h9.2l-4.3-7L14 2l5 8h4v3h-1.5L19 22H5l-2.5-9H1zM8 14v5h2v-5zM14 14v5h2v-5z",
};

/** A drawing in the colour of the text around it. */
export const Emblem = ({ shape }) => html`
  <svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d=${SHAPES[shape]} /></svg>`;

// The first that fits a card is its emblem.
const EMBLEMS = [
  ["castle", (card) => card.types.includes("victory")],
  ["moon", (card) => card.types.includes("attack") && /\bCurse/.test(card.text)],
  ["swords", (card) => card.types.includes("attack")],
  ["shield", (card) => card.types.includes("reaction")],
  ["gem", (card) => card.types.includes("treasure")],
  ["houses", (card) => card.bonus?.actions > 1],
  ["hourglass", (card) => card.types.includes("duration")],
  ["crown", (card) => /\btimes\b/.test(card.text)],
  ["hammer", (card) => /\bgain/i.test(card.text)],
  ["flame", (card) => /\btrash/i.test(card.text)],
  ["book", (card) => card.bonus?.cards > 1 || /\bdraw/i.test(card.text)],
  ["stall", (card) => card.bonus?.buys > 0],
  ["eye", (card) => /\bdeck/.test(card.text)],
  ["purse", (card) => /\bcoin/.test(card.text)],
];

export const emblemOf = (card) => EMBLEMS.find(([, fits]) => fits(card))?.[0] ?? "star";

// As many as styles/cards/pictures.css defines.
const FIELD_PATTERNS = 7;
const HUES = 360;
const LARGE_PRIME = 1_000_003;

/** Props for the field. Its pattern and hue look random, but are always the same for one card. */
export function fieldOf({ id }) {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % LARGE_PRIME, 0);
  return { class: `picture pattern-${hash % FIELD_PATTERNS}`, style: { "--hue": `${hash % HUES}deg` } };
}
