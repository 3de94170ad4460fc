import { byType, cardOf, catalogue } from "../lib/catalogue.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { seatName } from "../lib/words.js";
import { Card } from "../parts/card.js";

function howMany({ min, max, ordered }) {
  const number = min === max ? `${min}` : min ? `${min} to ${max}` : `up to ${max}`;
  return `Choose ${number}${ordered ? " in order: the first goes on top" : ""}.`;
}

/**
 * Answers any decision but a turn, from its data alone. It is not modal, so the table can still be read.
 * `picked` holds places in `options`, because a card can be there twice.
 */
export function Decision({ game, onAnswer }) {
  const { kind, prompt, labels, min, max, ordered, target } = game.decision;
  const options = ordered ? game.decision.options : game.decision.options.toSorted(byType);
  const [picked, setPicked] = useState([]);
  const dialog = useRef();
  useLayoutEffect(() => {
    dialog.current.focus({ preventScroll: true });
    dialog.current.scrollIntoView({ block: "nearest" });
  }, []);

  function toggle(place) {
    if (picked.includes(place)) setPicked(picked.filter((other) => other !== place));
    else if (max === 1) setPicked([place]);
    else if (picked.length < max) setPicked([...picked, place]);
  }

  function option(id, place) {
    const at = picked.indexOf(place);
    const mark = at < 0 ? undefined : ordered ? `No. ${at + 1}` : "Chosen";
    const button = { "aria-pressed": at >= 0, onClick: () => toggle(place) };
    // A label that is more than a card's name says which of its effects is meant.
    return kind !== "option" && catalogue.cards.has(id) && labels[id] === cardOf(id).name
      ? html`<${Card} id=${id} mark=${mark} ...${button} />`
      : html`<button type="button" class="option" ...${button}>${mark && `${mark}: `}${labels[id] ?? id}</button>`;
  }

  return html`
    <dialog open class="decision" ref=${dialog} tabindex="-1" aria-labelledby="prompt">
      <h2 id="prompt">${prompt}</h2>
      <div class="cards">${options.map(option)}</div>
      <div class="row">
        <button type="button" class="primary" disabled=${picked.length < min}
          onClick=${() => onAnswer(picked.map((place) => options[place]))}>
          ${picked.length || min ? "Confirm" : "Choose none"}
        </button>
        <span>${howMany(game.decision)} ${target !== null && `You decide for ${seatName(game, target)}.`}</span>
      </div>
    </dialog>`;
}
