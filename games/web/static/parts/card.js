import { byCost, cardOf, counted } from "../lib/catalogue.js";
import { createContext, html, useContext } from "../lib/ui.js";
import { title } from "../lib/words.js";

const FaceOf = createContext(cardOf);

/** The cards inside it are shown as its `value` gives them, which is a `cardIn`. */
export const Faces = FaceOf.Provider;

const colours = (card) => card.types.map((type) => `is-${type}`).join(" ");
const aloud = (word) => html`<span class="unseen"> ${word} </span>`;

/**
 * A card's face, which is a button if it has an `onClick`. `mark` says in a word what pressing it does.
 * `left` is the size of its pile, and `copies` how many of it there are. `notes` are short texts about its pile.
 */
export function Card({ id, left, copies = 1, notes = [], mark, onClick, ...rest }) {
  const card = useContext(FaceOf)(id);
  const [, bonus, text] = card.text.match(/^(?:(\+[^.]*)\.)?(.*)$/s);
  const worth = !card.kingdom && (card.coins || card.points);
  const Tag = onClick ? "button" : "div";
  return html`
    <${Tag} class="card ${colours(card)} ${mark ? "marked" : ""} ${left === 0 ? "gone" : ""}"
      type=${onClick && "button"} onClick=${onClick} data-card=${id} title=${card.text} ...${rest}>
      ${mark && html`<span class="mark">${mark}</span>`}
      <span class="name">${card.name}</span>
      ${
        worth
          ? html`<span class="worth"><span>${aloud("worth")}${worth < 0 && "−"}${Math.abs(worth)}</span></span>`
          : html`<span class="text">${bonus?.split(", ").map((part) => html`<b>${part}</b>`)}${text}</span>`
      }
      ${notes.map((note) => html`<span class="note">${note}</span>`)}
      <span class="foot">
        <span class="cost">${aloud("costs")}${card.cost}</span>
        <span class="types">${card.types.map(title).join(", ")}</span>
        ${left >= 0 && html`<span class="left">${left}${aloud("left")}</span>`}
        ${copies > 1 && html`<span class="left">×${copies}</span>`}
      </span>
    <//>`;
}

/** Cards with their whole text, at any width of screen. */
export const Cards = ({ cards }) => html`
  <div class="cards readable">${cards.toSorted(byCost).map((id) => html`<${Card} key=${id} id=${id} />`)}</div>`;

/** Cards by name alone: a list of them, or pairs of a card and its copies. */
export function Chips({ cards, pairs = counted(cards), none = "" }) {
  const faceOf = useContext(FaceOf);
  if (!pairs.length) return html`<span class="quiet">${none}</span>`;
  const chip = ([id, copies]) => html`
    <li class="chip ${colours(faceOf(id))}" title=${faceOf(id).text}>${faceOf(id).name}${copies > 1 && ` ×${copies}`}</li>`;
  return html`<ul class="chips">${pairs.map(chip)}</ul>`;
}
