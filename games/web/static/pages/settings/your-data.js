import { download, send } from "../../lib/api.js";
import { go } from "../../lib/router.js";
import { setSession } from "../../lib/session.js";
import { html } from "../../lib/ui.js";
import { Act, Field, Form } from "../../parts/forms.js";

export function YourData({ me }) {
  async function deleteAccount({ name }) {
    if (name.trim().toLowerCase() !== me.username.toLowerCase()) throw new Error("That is not your user name.");
    await send("DELETE", "/me");
    go("/");
    setSession(null);
  }
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p><${Act} does=${() => download("/me/records", `${me.username}.jsonl`)}>Download all my records<//></p>
      <details class="danger">
        <summary>Delete my account</summary>
        <${Form} onSend=${deleteAccount} button="Delete it for good">
          <p>This resigns your running games, and cannot be undone.</p>
          <${Field} label="Type your user name" name="name" autocomplete="off" required />
        <//>
      </details>
    </section>`;
}
