import { html, useId, useLayoutEffect, useRef } from "../lib/ui.js";

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Modal({ title, onClose, children }) {
  const [dialog, id] = [useRef(), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element.showModal();
    return () => element.close();
  }, []);
  return html`
    <dialog class="modal" ref=${dialog} aria-labelledby=${id} onCancel=${onClose}>
      <h2 id=${id}>${title}</h2>
      ${children}
    </dialog>`;
}

export function Confirm({ title, text, yes, onYes, onClose }) {
  function accept() {
    onClose();
    onYes();
  }
  return html`
    <${Modal} title=${title} onClose=${onClose}>
      <p>${text}</p>
      <div class="row">
        <button type="button" onClick=${onClose}>Go back</button>
        <button type="button" class="primary" onClick=${accept}>${yes}</button>
      </div>
    <//>`;
}
