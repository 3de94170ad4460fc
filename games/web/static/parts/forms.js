import { useAction } from "../lib/hooks.js";
import { html } from "../lib/ui.js";

export const ErrorNote = ({ error }) => error && html`<p class="error" role="alert">${error.message}</p>`;

/** What a `useLoad` has brought, or why there is nothing. */
export function Loaded({ from, children }) {
  if (from.error) return html`<${ErrorNote} error=${from.error} />`;
  return from.value ? children(from.value) : html`<p class="quiet" role="status">Loading…</p>`;
}

/** Calls `onSend` with the named fields' values, and shows how that went. */
export function Form({ onSend, button, done, children }) {
  const action = useAction(onSend);
  function submit(event) {
    event.preventDefault();
    action.run(Object.fromEntries(new FormData(event.target)), event.target);
  }
  return html`
    <form onSubmit=${submit} aria-busy=${action.busy}>
      ${children}
      <${ErrorNote} error=${action.error} />
      <div class="row">
        <button class="primary">${button}</button>
        <span role="status">${action.done && done}</span>
      </div>
    </form>`;
}

export const Field = ({ label, hint, ...input }) => html`
  <label class="field">${label} ${hint && html`<small>${hint}</small>`}<input ...${input} /></label>`;

export const Check = ({ label, ...input }) => html`
  <label class="check"><input type="checkbox" ...${input} /> ${label}</label>`;

/** `choices` are pairs of a value and its text. */
export const Select = ({ label, choices, value, onPick }) => html`
  <label class="field">${label}
    <select value=${value} onChange=${(event) => onPick(event.target.value)}>
      ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;

/** A button that does something on the server, and shows any error after itself. */
export function Act({ does, children, ...button }) {
  const action = useAction(does);
  return html`
    <button type="button" aria-busy=${action.busy} onClick=${() => action.run()} ...${button}>${children}</button>
    <${ErrorNote} error=${action.error} />`;
}

/** Text to be copied. Without HTTPS a page has no clipboard, so then the button only selects it. */
export function Copyable({ label, text }) {
  async function copy(_, form) {
    form.elements.text.select();
    if (!navigator.clipboard) throw new Error("It is selected. Copy it with your keyboard or menu.");
    await navigator.clipboard.writeText(text);
  }
  return html`
    <${Form} onSend=${copy} button="Copy" done="Copied.">
      <${Field} label=${label} name="text" value=${text} readonly />
    <//>`;
}
