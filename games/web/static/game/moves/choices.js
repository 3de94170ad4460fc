// Questions whose options are effects: "choose one", Reactions, and which waiting effect comes next.

import { cardOf, is } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { withSymbols } from "../../parts/card/symbols.js";
import { Card, tintsOf } from "../../parts/card.js";
import { stacked } from "../board/hand.js";
import { placesToShow, toggled } from "./pick-cards.js";
import { declineLabel } from "./wording.js";

/** The cards that the question is about: those that its card has just shown the player, or the one just gained. */
function cardsConcerned({ decision, my_seat }, log) {
  if (decision.occasion?.card) return [decision.occasion.card];
  const latest = log.findLast((event) => event.type !== "wait");
  if (latest.type !== "look" || latest.source !== decision.source || latest.seat !== my_seat) return [];
  // A shuffle can split one look into two events.
  const since = log.findLastIndex((event) => !["look", "shuffle", "wait"].includes(event.type));
  return log.slice(since + 1).flatMap((event) => (event.type === "look" ? event.cards : []));
}

export function chooseEffects({ game, log, picks, setPicks, answer }) {
  const { decision } = game;
  const { kind, options, labels, min, max } = decision;
  const isSingle = max === 1;

  function choice(place) {
    const id = options[place];
    const onClick = () => (isSingle ? answer([id]) : setPicks(toggled(picks, place, max)));
    return html`
      <button key=${place} type="button" class="choice" style=${kind === "option" ? null : tintsOf(cardOf(id))}
        aria-label=${labels[id]} aria-pressed=${isSingle ? undefined : picks.includes(place)} onClick=${onClick}>
        <span>${withSymbols(labels[id])}</span>
      </button>`;
  }

  const mayReactWith = (id) => kind === "react" && options.includes(id) && is("reaction")(id);
  const concerned = cardsConcerned(game, log);
  const cards =
    concerned.length > 0 && html`<div class="tray-cards">${concerned.map((id) => html`<${Card} id=${id} />`)}</div>`;
  const decline =
    min === 0 && html`<button type="button" onClick=${() => answer([])}>${declineLabel(decision)}</button>`;
  if (kind === "option" && options.length === 1) {
    const accept = html`<button type="button" class="primary" onClick=${() => answer(options)}>${labels[options[0]]}</button>`;
    return { tray: cards, buttons: html`${accept}${decline}` };
  }
  const confirm = () => answer(picks.map((place) => options[place]));
  return {
    hand: stacked(game.board.seats[game.my_seat].hand, (id) =>
      mayReactWith(id) ? { mark: "React", onClick: () => answer([id]) } : null,
    ),
    tray: html`
      ${cards}
      <div class="choices">${placesToShow(decision).map(choice)}</div>`,
    buttons: html`
      ${
        !isSingle &&
        html`
          <button type="button" class="primary" disabled=${picks.length < Math.max(1, min)} onClick=${confirm}>
            Take these ${Math.max(min, picks.length)}
          </button>`
      }
      ${decline}`,
  };
}
