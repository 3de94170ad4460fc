// Symbols for coins, points, Cards, Actions and Buys. A screen reader still gets the words.

import { html } from "../../lib/ui.js";
import { Emblem } from "./emblems.js";

export const Unseen = ({ children }) => html`<span class="unseen">${children}</span>`;

const withNoun = (count, noun) => html`
  ${String(count).replace("-", "−")}<${Unseen}>${` ${noun}${Math.abs(count) === 1 ? "" : "s"}`}<//>`;

export const Coins = ({ count }) => html`<span class="coin">${withNoun(count, "coin")}</span>`;

export const Points = ({ count }) => html`<span class="points">${withNoun(count, "point")}</span>`;

const SHAPES = { Card: "card", Action: "bolt", Buy: "basket" };
const AMOUNT = /(\+\d+ (?:coin|Card|Action|Buy)s?|\d+ points?\b(?! token))/;

function symbolFor(amount) {
  const [, count, noun] = amount.match(/(\d+) (\w+?)s?$/);
  if (noun === "point") return html`<${Points} count=${Number(count)} />`;
  if (noun === "coin") return html`<b class="amount">+<${Coins} count=${Number(count)} /></b>`;
  return html`<b class="amount"><${Emblem} shape=${SHAPES[noun]} />${amount}</b>`;
}

/** A text in which amounts such as "+2 coins" have their symbols. */
export function withSymbols(text) {
  // Splitting by a pattern in brackets leaves its matches at the odd places.
  return text.split(AMOUNT).map((part, place) => (place % 2 ? symbolFor(part) : part));
}
