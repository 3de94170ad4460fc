import { useAction } from "../lib/hooks.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { ErrorNote } from "./forms.js";

/** A click on the backdrop is reported as one on the dialog, at a point outside of it. */
function isOnBackdrop({ target, currentTarget: dialog, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/**
 * A pop-up that is open for as long as it is rendered. Escape and a click outside call `onClose`. The browser keeps the
 * focus inside, and gives it back afterwards.
 */
export function Modal({ title, onClose, children }) {
  const dialog = useRef();
  const titleId = useId();
  const wasPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element.showModal();
    return () => element.close();
  }, []);

  function notePress(event) {
    wasPressedOutside.current = isOnBackdrop(event);
  }

  // Neither a drag that began inside closes it, nor the second half of the double click that opened it.
  function closeIfOutside(click) {
    if (wasPressedOutside.current && isOnBackdrop(click) && click.detail <= 1) onClose();
  }

  return html`
    <dialog class="modal" ref=${dialog} aria-labelledby=${titleId} onCancel=${onClose}
      onPointerDown=${notePress} onClick=${closeIfOutside}>
      <h2 id=${titleId}>${title}</h2>
      ${children}
    </dialog>`;
}

/** Asks before something is done. `yes` is the text of the button that does it. */
export function Confirm({ title, text, yes, onYes, onClose }) {
  function accept() {
    onClose();
    onYes();
  }
  return html`
    <${Modal} title=${title} onClose=${onClose}>
      <p class="question">${text}</p>
      <div class="row">
        <button type="button" onClick=${onClose}>Go back</button>
        <button type="button" class="primary" onClick=${accept}>${yes}</button>
      </div>
    <//>`;
}

/** Like `Act`, but it first asks a `question`, which is the { title, text, yes } of a `Confirm`, and calls `onAsk`. */
export function ActIfConfirmed({ does, question, onAsk, children, ...button }) {
  const action = useAction(does);
  const [isAsking, setAsking] = useState(false);

  function ask() {
    setAsking(true);
    onAsk?.();
  }

  return html`
    <button type="button" aria-busy=${action.busy} onClick=${ask} ...${button}>${children}</button>
    <${ErrorNote} error=${action.error} />
    ${isAsking && html`<${Confirm} ...${question} onYes=${() => action.run()} onClose=${() => setAsking(false)} />`}`;
}
