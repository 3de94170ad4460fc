// One event as a sentence, with coloured names and symbols. The wording is the server's `phrase`.

import { cardOf, counted } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Coins, withSymbols } from "../../parts/card/symbols.js";
import { SeatName } from "../context.js";
import { CardName } from "./words.js";

/** Replaces the names of the event's cards, which the server writes as "Silver" or "Copper x3". */
function withCardNames({ phrase, cards }) {
  const parts = [];
  let rest = phrase;
  for (const [id, copies] of counted(cards ?? [])) {
    const written = copies > 1 ? `${cardOf(id).name} x${copies}` : cardOf(id).name;
    const start = rest.indexOf(written);
    if (start < 0) continue;
    parts.push(rest.slice(0, start), copies > 1 && `${copies} `, html`<${CardName} id=${id} copies=${copies} />`);
    rest = rest.slice(start + written.length);
  }
  return [...parts, withSymbols(rest)];
}

/** Without `named`, the sentence leaves out whose doing it is. */
export function Sentence({ game, event, named = true }) {
  const { type, seat, source, phrase, coins } = event;
  if (!phrase) return event.text;
  const who = named && html`<${SeatName} game=${game} seat=${seat} />`;
  if (type === "effect") return html`${who}${named && "'s "}<${CardName} id=${source} />: ${withSymbols(phrase)}`;
  const income = type === "play" && coins > 0 && html`${" "}<b class="amount">+<${Coins} count=${coins} /></b>`;
  return html`${who}${named && " "}${withCardNames(event)}${income}`;
}
