import { changePassword } from "../../lib/account.js";
import { html } from "../../lib/ui.js";
import { Field, Form } from "../../parts/forms.js";

const CHANGED = "Changed. You are signed out everywhere else, and any webhooks are paused.";

async function change(fields, form) {
  await changePassword(fields);
  form.reset();
}

export const Password = () => html`
  <section class="panel">
    <h2>Password</h2>
    <${Form} onSend=${change} button="Change password" done=${CHANGED}>
      <div class="fields">
        <${Field} label="Current password" name="current_password" type="password" autocomplete="current-password" required />
        <${Field} label="New password" name="new_password" type="password" autocomplete="new-password" required />
      </div>
    <//>
  </section>`;
