// Forms, their fields, and the notes that say how a request went.

import { useAction } from "../lib/hooks.js";
import { html, useId, useLayoutEffect } from "../lib/ui.js";

export const ErrorNote = ({ error }) => error && html`<p class="error" role="alert">${error.message}</p>`;

/** `from` is what `useLoad` returns. Its value is passed to the child function, once it is there. */
export function Loaded({ from, children }) {
  if (from.error) return html`<${ErrorNote} error=${from.error} />`;
  return from.value ? children(from.value) : html`<p class="quiet" role="status">Loading…</p>`;
}

/**
 * Calls `onSend` with the values of the named fields, and with the form element. After a success it shows `done`, which
 * is a text, or a function of what `onSend` returned. That goes away when a field is edited, or `subject` changes.
 * `beside` is a further button.
 */
export function Form({ onSend, button, beside, done, subject, children }) {
  const action = useAction(onSend);
  useLayoutEffect(action.outdate, [subject]);

  function submit(event) {
    event.preventDefault();
    action.run(Object.fromEntries(new FormData(event.target)), event.target);
  }

  const status = action.done && (typeof done === "function" ? done(action.result) : done);
  return html`
    <form onSubmit=${submit} onInput=${action.outdate} aria-busy=${action.busy}>
      ${children}
      <div class="form-end">
        <${ErrorNote} error=${action.error} />
        <div class="row">
          ${beside}
          <button class="primary">${button}</button>
          <span class="success" role="status">${status}</span>
        </div>
      </div>
    </form>`;
}

/** A label, a control, a hint and an error. `control` is a function of the attributes that tie it to the others. */
function Labelled({ label, hint, error, control }) {
  const id = useId();
  const notes = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      ${control({ id, "aria-describedby": notes || undefined, "aria-invalid": error ? true : undefined })}
      ${error && html`<p class="error" id="${id}-error">${error}</p>`}
      ${hint && html`<small id="${id}-hint">${hint}</small>`}
    </div>`;
}

export const Field = ({ label, hint, error, ...input }) => html`
  <${Labelled} label=${label} hint=${hint} error=${error} control=${(ties) => html`<input ...${ties} ...${input} />`} />`;

export const TextArea = ({ label, hint, error, ...area }) => html`
  <${Labelled} label=${label} hint=${hint} error=${error} control=${(ties) => html`<textarea ...${ties} ...${area} />`} />`;

/** A choice is `[value, text]`. A group of choices is `{ group: heading, choices }`. */
export const Options = ({ choices }) =>
  choices.map((choice) =>
    choice.group
      ? html`<optgroup label=${choice.group}><${Options} choices=${choice.choices} /></optgroup>`
      : html`<option value=${choice[0]}>${choice[1]}</option>`,
  );

export function Select({ label, hint, error, choices, value, disabled, onPick }) {
  const control = (ties) => html`
    <select ...${ties} value=${value} disabled=${disabled} onInput=${(event) => onPick(event.target.value)}>
      <${Options} choices=${choices} />
    </select>`;
  return html`<${Labelled} label=${label} hint=${hint} error=${error} control=${control} />`;
}

export function Check({ label, hint, ...input }) {
  const id = useId();
  return html`
    <div class="check">
      <label><input type="checkbox" aria-describedby=${hint && id} ...${input} />${label}</label>
      ${hint && html`<small id=${id}>${hint}</small>`}
    </div>`;
}

/** A button that `does` something on the server, and shows any error after itself. */
export function Act({ does, children, ...button }) {
  const action = useAction(does);
  return html`
    <button type="button" aria-busy=${action.busy} onClick=${() => action.run()} ...${button}>${children}</button>
    <${ErrorNote} error=${action.error} />`;
}

/** Text with a button that copies it. */
export function Copyable({ label, text }) {
  async function copy(_, form) {
    form.elements.text.select();
    try {
      await navigator.clipboard.writeText(text);
      return "Copied.";
    } catch {
      // A page without HTTPS has no clipboard, and a browser may refuse the use of it.
      return "It is selected. Copy it with your keyboard or menu.";
    }
  }
  return html`
    <${Form} onSend=${copy} button="Copy" done=${(status) => status} subject=${text}>
      <${Field} label=${label} name="text" value=${text} readonly />
    <//>`;
}
