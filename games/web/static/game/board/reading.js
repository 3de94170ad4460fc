// Reading a card without playing it: beside the table under the pointer or the focus, and in a pop-up after a long
// press or a right click.

import { cardOf } from "../../lib/catalogue.js";
import { createContext, html, useContext, useEffect, useState } from "../../lib/ui.js";
import { Card, Cards, useFace } from "../../parts/card.js";
import { Popup } from "./popup.js";

const LONG_PRESS_MS = 450;
const HOVER_MS = 300;

/** Its value is a function that opens the pop-up for a card. */
export const ReadCard = createContext(null);

/** Gives the props for a card on the table: those of its `offer`, or without one a press that reads the card. */
export function usePress() {
  const read = useContext(ReadCard);
  return (id, offer) => offer ?? { onClick: () => read(id) };
}

/** The card that an element belongs to or names. Cards in a pop-up can be read as they are. */
function cardAt(element) {
  const { card, names } = element.closest("[data-card], [data-names]")?.dataset ?? {};
  return element.closest("dialog") ? undefined : (card ?? names);
}

/** Adds listeners, by event type, for as long as the component lives. They hear an event before its target does. */
function useListeners(root, makeListeners) {
  useEffect(() => {
    const stop = new AbortController();
    for (const [type, listener] of Object.entries(makeListeners())) {
      root.current.addEventListener(type, listener, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
}

/** Calls `read` with a card under `root` that gets a long press or a right click. */
export function useLongPress(root, read) {
  useListeners(root, () => {
    let timer;
    let hasRead = false;
    const stopWaiting = () => clearTimeout(timer);
    return {
      pointerdown({ target, pointerType }) {
        stopWaiting();
        hasRead = false;
        const id = cardAt(target);
        if (!id || pointerType === "mouse") return;
        timer = setTimeout(() => {
          hasRead = true;
          read(id);
        }, LONG_PRESS_MS);
      },
      pointerup: stopWaiting,
      pointercancel: stopWaiting,
      // Lifting the finger must neither play the card nor close the pop-up.
      click(click) {
        if (hasRead && click.detail > 0) click.stopPropagation();
      },
      contextmenu(event) {
        const id = cardAt(event.target);
        if (id || hasRead) event.preventDefault();
        if (id) read(id);
      },
    };
  });
}

/** A large copy of the card under `root` that the mouse rests on, or that the keyboard has reached. */
export function Preview({ root }) {
  const [shown, show] = useState(null);
  useListeners(root, () => {
    let timer;
    function showSoon(target) {
      clearTimeout(timer);
      const id = target && cardAt(target);
      if (id) timer = setTimeout(() => show({ id, inLog: Boolean(target.closest(".log")) }), HOVER_MS);
      else show(null);
    }
    return {
      pointermove: ({ target, pointerType }) => showSoon(pointerType === "mouse" && target),
      focusin: ({ target }) => showSoon(target.matches(":focus-visible") && target),
      pointerout: ({ relatedTarget }) => relatedTarget === null && showSoon(null),
      click: () => showSoon(null),
    };
  });
  if (!shown) return null;
  return html`<div class="preview large ${shown.inLog ? "beside-log" : ""}" aria-hidden="true"><${Card} id=${shown.id} /></div>`;
}

export function CardPopup({ id, onClose }) {
  const [card, printed] = [useFace(id), cardOf(id)];
  return html`
    <${Popup} title=${card.name} onClose=${onClose}>
      <div class="large"><${Card} id=${id} /></div>
      ${card.kingdom === false && html`<p>${card.text}</p>`}
      ${card.cost !== printed.cost && html`<p>It costs ${card.cost} now, and ${printed.cost} otherwise.</p>`}
    <//>`;
}

export const KingdomPopup = ({ kingdom, onClose }) => html`
  <${Popup} title="The kingdom" onClose=${onClose}><${Cards} cards=${kingdom} /><//>`;
