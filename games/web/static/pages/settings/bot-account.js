import { html } from "../../lib/ui.js";
import { Check, Form } from "../../parts/forms.js";

export const BotAccount = ({ account, save }) => html`
  <section class="panel">
    <h2>Bot account</h2>
    <${Form} onSend=${(fields) => save({ bot: "bot" in fields })} button="Save account type" done="Saved.">
      <${Check} name="bot" role="switch" label="A program runs this account" defaultChecked=${account.bot}
        hint="It is then marked as a bot, and listed for others to challenge." />
    <//>
  </section>`;
