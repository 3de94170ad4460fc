// Questions that are answered by pressing cards: in the hand, in the supply, or on the tray.
// `picks` are places in the decision's options, because a card can be there more than once.

import { byType, cardIn, cardOf } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Card } from "../../parts/card.js";
import { isTap } from "./clicks.js";
import { CardText } from "./turn.js";
import { declineLabel, labelFor, markFor } from "./wording.js";

const PLACES_IN_ORDER = ["Top", "2nd", "3rd"];
export const placeInOrder = (index) => PLACES_IN_ORDER[index] ?? `${index + 1}th`;

/** The picks after a press on the option at `place`. */
export function toggled(picks, place, max) {
  if (picks.includes(place)) return picks.filter((other) => other !== place);
  if (max === 1) return [place];
  return picks.length < max ? [...picks, place] : picks;
}

/** The places of a decision's options. If only one can be chosen, equal ones are shown once. */
export const placesToShow = ({ options, max }) =>
  [...options.keys()].filter((place) => max > 1 || options.indexOf(options[place]) === place);

function confirmLabel(decision, picked) {
  if (decision.min > 1 && picked.length < decision.min)
    return `${labelFor(decision, decision.min)} (${picked.length} picked)`;
  if (picked.length === 0) return labelFor(decision);
  return labelFor(decision, picked.length === 1 ? cardOf(picked[0]).name : picked.length);
}

/** The props for the option at each place, and the prompt and buttons that go with them. */
function picking({ game, picks, setPicks, answer }) {
  const { decision } = game;
  const { kind, options, min, max, ordered } = decision;
  const picked = picks.map((place) => options[place]);

  function offerAt(place) {
    const index = picks.indexOf(place);
    return {
      mark: ordered && index >= 0 ? placeInOrder(index) : markFor(decision),
      muted: index < 0 && kind === "gain" && cardOf(options[place]).points < 0,
      "aria-pressed": index >= 0,
      "data-verb": kind,
      onClick(click) {
        // One card needs no second press, unless it would be gone for good or a finger may have slipped.
        if (max === 1 && kind !== "trash" && !isTap(click)) answer([options[place]]);
        else setPicks(toggled(picks, place, max));
      },
    };
  }

  const isEnough = picks.length >= Math.max(1, min);
  const buttons = html`
    <button type="button" class="primary" disabled=${!isEnough} onClick=${() => answer(picked)}>
      ${confirmLabel(decision, picked)}
    </button>
    ${min === 0 && html`<button type="button" onClick=${() => answer([])}>${declineLabel(decision)}</button>`}`;
  return { offerAt, buttons, picked };
}

export function pickInHand(question) {
  const { game } = question;
  const { offerAt, buttons } = picking(question);
  const hand = game.board.seats[game.my_seat].hand.toSorted(byType).map((id, position, sorted) => {
    // Equal cards are neighbours, in the hand and among the options.
    const copy = position - sorted.indexOf(id);
    const first = game.decision.options.indexOf(id);
    return { key: copy ? `${id}-${copy}` : id, id, offer: first < 0 ? null : offerAt(first + copy) };
  });
  return { hand, buttons };
}

export function pickInSupply(question) {
  const { options } = question.game.decision;
  const { offerAt, buttons, picked } = picking(question);
  return {
    buttons,
    offerForPile: (id) => (options.includes(id) ? offerAt(options.indexOf(id)) : null),
    tray: picked.length === 1 && html`<${CardText} card=${cardIn(question.game)(picked[0])} />`,
  };
}

export function pickOnTray(question) {
  const { options } = question.game.decision;
  const { offerAt, buttons } = picking(question);
  const places = placesToShow(question.game.decision).sort((one, other) => byType(options[one], options[other]));
  const card = (place) => html`<${Card} key=${place} id=${options[place]} ...${offerAt(place)} />`;
  return { buttons, tray: html`<div class="tray-cards">${places.map(card)}</div>` };
}

/** One card, which the player takes or leaves. Only the buttons answer, since pressing the card could mean either. */
export function yesOrNo({ game, answer }) {
  const { decision } = game;
  return {
    tray: html`<div class="tray-cards"><${Card} id=${decision.options[0]} /></div>`,
    buttons: html`
      <button type="button" class="primary" onClick=${() => answer(decision.options)}>${labelFor(decision)}</button>
      <button type="button" class="primary" onClick=${() => answer([])}>${declineLabel(decision)}</button>`,
  };
}
