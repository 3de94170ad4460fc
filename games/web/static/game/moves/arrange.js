// Questions about the deck: in which order cards go back onto it, and how deep one goes into it.

import { cardOf } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Card } from "../../parts/card.js";
import { placeInOrder } from "./pick-cards.js";

/** `picks` are all the places of the options, the top card's first. Cards are moved by arrows, or dragged. */
export function putInOrder({ game, picks, setPicks, answer }) {
  const { options } = game.decision;
  const order = picks.length ? picks : [...options.keys()];
  const move = (from, to) => setPicks(order.toSpliced(from, 1).toSpliced(to, 0, order[from]));

  function slot(place, index) {
    function arrow(sign, direction, to) {
      const isPossible = to in order;
      return html`
        <button type="button" aria-label="Move ${cardOf(options[place]).name} ${direction}" data-repeatable
          aria-disabled=${!isPossible} onClick=${() => isPossible && move(index, to)}>${sign}</button>`;
    }
    function drop(event) {
      event.preventDefault();
      const from = event.dataTransfer.getData("application/x-place");
      if (from) move(Number(from), index);
    }
    return html`
      <li key=${place} draggable="true" onDragOver=${(event) => event.preventDefault()} onDrop=${drop}
        onDragStart=${(event) => event.dataTransfer.setData("application/x-place", index)}>
        <b>${placeInOrder(index)}</b>
        <${Card} id=${options[place]} />
        <div class="arrows">${arrow("‹", "up", index - 1)}${arrow("›", "down", index + 1)}</div>
      </li>`;
  }

  return {
    tray: html`<ol class="tray-cards ordering" aria-label="Your deck, from the top">${order.map(slot)}</ol>`,
    buttons: html`
      <button type="button" class="primary" onClick=${() => answer(order.map((place) => options[place]))}>
        Put back in this order
      </button>`,
  };
}

/** The options are the depths from the top to the bottom, and the one pick is the chosen depth. */
export function chooseDepth({ game, picks, setPicks, answer }) {
  const { options, labels } = game.decision;
  const [depth = 0] = picks;
  const bottom = options.length - 1;
  const where = depth === bottom ? "At the bottom" : labels[options[depth]];
  return {
    tray: html`
      <div class="depth">
        <div class="deck-edge" aria-hidden="true">
          ${options.map((_, place) => html`<span class=${place === depth ? "new" : ""}></span>`)}
        </div>
        <button type="button" onClick=${() => setPicks([0])}>Top</button>
        <input type="range" aria-label="Depth in your deck" aria-valuetext=${where} max=${bottom} value=${depth}
          onInput=${(event) => setPicks([Number(event.target.value)])} />
        <button type="button" onClick=${() => setPicks([bottom])}>Bottom</button>
      </div>`,
    buttons: html`
      <button type="button" class="primary" onClick=${() => answer([options[depth]])}>Put it ${where.toLowerCase()}</button>`,
  };
}
