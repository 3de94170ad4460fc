import { useTitle } from "../lib/hooks.js";
import { html } from "../lib/ui.js";

/** A page that has nothing to show but the reason, and a way on. */
export function DeadEnd({ title, children }) {
  useTitle(title);
  return html`
    <div class="page narrow">
      <section class="panel dead-end">
        <h1>${title}</h1>
        <p>${children}</p>
        <a class="button primary" href="#/">Go to the start</a>
      </section>
    </div>`;
}
