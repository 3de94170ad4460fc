// A card in each size: with its text, with its name and picture, face down, and as a name alone.

import { byCost, cardOf, counted } from "../lib/catalogue.js";
import { createContext, html, useContext } from "../lib/ui.js";
import { title } from "../lib/words.js";
import { Emblem, emblemOf, fieldOf } from "./card/emblems.js";
import { Coins, Points, Unseen, withSymbols } from "./card/symbols.js";

const FaceOf = createContext(cardOf);

/** The cards inside it are shown as its `value` gives them, which is a `cardIn`. */
export const Faces = FaceOf.Provider;

export const useFace = (id) => useContext(FaceOf)(id);

const KINDS_OF_ACTION = ["attack", "reaction", "duration"];

/** The one or two colours of a card's types, as CSS variables. An Attack, say, needs no colour for being an Action. */
export function tintsOf({ types }) {
  const isSpecial = types.some((type) => KINDS_OF_ACTION.includes(type));
  const [first = "action", second = first] = types.filter((type) => !(isSpecial && type === "action"));
  return { "--tint": `var(--${first}, var(--action))`, "--second-tint": `var(--${second}, var(--action))` };
}

/** A basic card shows what it is worth, and any other its emblem. */
function Picture({ card, children }) {
  if (card.kingdom === false) {
    const worth = card.coins ? html`<${Coins} count=${card.coins} />` : html`<${Points} count=${card.points} />`;
    return html`
      <span class="picture plain"><span class="worth metal-${card.coins}"><${Unseen}>worth <//>${worth}</span>${children}</span>`;
  }
  return html`<span ...${fieldOf(card)}><${Emblem} shape=${emblemOf(card)} />${children}</span>`;
}

// The amounts with which a text begins, such as "+1 Card, +2 Actions.", and the rest of it.
const BONUS_AND_REST = /^(?:((?:\+\d+ \w+(?:, )?)+)\.)?(.*)$/s;

function Text({ text }) {
  const [, bonus, rest] = text.match(BONUS_AND_REST);
  return html`
    <span class="text">
      ${bonus && html`<span class="bonus">${withSymbols(bonus.replaceAll(",", ""))}</span>`}
      ${rest && html`<span>${withSymbols(rest)}</span>`}
    </span>`;
}

/** What the faces of all sizes share. It is a button if it has an `onClick`. */
function Frame({ card, mark, copies = 1, classes, onClick, children, ...rest }) {
  const Tag = onClick ? "button" : "div";
  const names = ["card", ...classes, mark && "marked", copies > 1 && "stacked"].filter(Boolean);
  return html`
    <${Tag} class=${names.join(" ")} style=${tintsOf(card)} data-card=${card.id}
      type=${onClick && "button"} onClick=${onClick} ...${rest}>
      ${mark && html`<span class="mark">${mark}</span>`}
      <span class="name">${card.name}</span>
      ${children}
    <//>`;
}

const Copies = ({ count }) => count > 1 && html`<span class="left">×${count}</span>`;

const NEARLY_EMPTY = 2;

/**
 * A card with its cost and text. `mark` says in a word what pressing it does, and `muted` keeps it from glowing.
 * `left` is the size of its pile, `copies` how many of it are stacked here, and `notes` are short texts about its pile.
 */
export function Card({ id, left, notes = [], muted, ...rest }) {
  const card = useFace(id);
  const isBasic = card.kingdom === false;
  const isCheaper = card.cost < cardOf(id).cost;
  return html`
    <${Frame} card=${card} classes=${[isBasic && "basic", muted && "muted", left === 0 && "gone"]} ...${rest}>
      <${Picture} card=${card}>
        <span class="cost ${isCheaper ? "lowered" : ""}"><${Unseen}>${" costs "}<//>${card.cost}</span>
        ${left >= 0 && html`<span class="left ${left <= NEARLY_EMPTY ? "few" : ""}">${left}<${Unseen}>${" left "}<//></span>`}
        <${Copies} count=${rest.copies} />
      <//>
      ${!isBasic && html`<${Text} text=${card.text} />`}
      ${notes.map((note) => html`<span class="note">${note}</span>`)}
      <span class="types">${card.types.map(title).join(" · ")}</span>
    <//>`;
}

/** A card with its name and picture. A `caption` takes the picture's place, and a `label` goes under it. */
export function SmallCard({ id, caption, label, ...rest }) {
  const card = useFace(id);
  return html`
    <${Frame} card=${card} classes=${["small", caption && "captioned"]} ...${rest}>
      ${caption ? html`<span class="text">${caption}</span>` : html`<${Picture} card=${card} />`}
      <${Copies} count=${rest.copies} />
      ${label && html`<span class="label">${label}</span>`}
    <//>`;
}

/** Cards that lie face down, or the empty place for them. */
export const FaceDown = ({ count, label, ...rest }) => html`
  <div class="face-down ${count ? "" : "empty"} ${count > 1 ? "stacked" : ""}" ...${rest}>
    ${label && html`<span class="label">${label} </span><b>${count}</b>`}
  </div>`;

/** Cards with their whole text, at any width of screen. */
export const Cards = ({ cards }) => html`
  <div class="cards readable">${cards.toSorted(byCost).map((id) => html`<${Card} key=${id} id=${id} />`)}</div>`;

/** Cards by name alone: a list of them, or pairs of a card and its copies. */
export function Chips({ cards, pairs = counted(cards), none = "" }) {
  const faceOf = useContext(FaceOf);
  if (!pairs.length) return html`<span class="quiet">${none}</span>`;
  const chip = ([id, copies]) => html`
    <li class="chip" style=${tintsOf(faceOf(id))} title=${faceOf(id).text}>${faceOf(id).name}${copies > 1 && ` ×${copies}`}</li>`;
  return html`<ul class="chips">${pairs.map(chip)}</ul>`;
}
