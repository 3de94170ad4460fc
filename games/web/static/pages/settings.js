import { changePassword, signOut } from "../lib/account.js";
import { download, get, send } from "../lib/api.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { go } from "../lib/router.js";
import { setSession } from "../lib/session.js";
import { html } from "../lib/ui.js";
import { title } from "../lib/words.js";
import { Act, Check, Field, Form, Loaded } from "../parts/forms.js";
import { Orders } from "./orders.js";
import { Tokens } from "./tokens.js";
import { PausedWebhooks } from "./webhooks.js";

const MAILS = {
  invited: "I am invited, or my invitation is declined",
  your_move: "A game has waited for me for some minutes",
  deadline_near: "My time is running out",
  game_finished: "A game is over",
};

export function Settings({ me }) {
  useTitle("Settings");
  const account = useLoad((signal) => get("/me", signal));
  const save = async (change) => account.set(await send("PATCH", "/me", change));
  const panels = (account) => html`
    <div class="columns even">
      <div><${Orders} orders=${account.orders} save=${save} /><${Mail} ...${account} save=${save} /><${Password} /></div>
      <div><${Tokens} key=${me.token} me=${me} /><${PausedWebhooks} token=${me.token} /><${Leaving} me=${me} /></div>
    </div>`;
  function leave() {
    go("/");
    return signOut();
  }
  return html`
    <div class="page">
      <div class="row spread"><h1>Settings</h1><${Act} does=${leave}>Sign out<//></div>
      <${Loaded} from=${account}>${panels}<//>
    </div>`;
}

function Mail({ email, email_confirmed, mail, save }) {
  const kinds = Object.keys(mail);
  const change = (fields) =>
    save({ email: fields.email, mail: Object.fromEntries(kinds.map((kind) => [kind, kind in fields])) });
  return html`
    <section class="panel">
      <h2>Mail</h2>
      <${Form} onSend=${change} button="Save mail settings" done="Saved.">
        <${Field} label="Email" hint=${email_confirmed && "confirmed"} name="email" type="email" defaultValue=${email} />
        <fieldset>
          <legend>Write to me when</legend>
          ${kinds.map((kind) => html`<${Check} name=${kind} label=${MAILS[kind] ?? title(kind)} defaultChecked=${mail[kind]} />`)}
        </fieldset>
      <//>
      ${
        email &&
        !email_confirmed &&
        html`
          <${Form} onSend=${() => send("POST", "/email-confirmation")} button="Send the link again" done="Sent.">
            <p>Nothing is mailed until you follow the link that was sent to ${email}.</p>
          <//>`
      }
    </section>`;
}

function Password() {
  async function change(fields, form) {
    await changePassword(fields);
    form.reset();
  }
  return html`
    <section class="panel">
      <h2>Password</h2>
      <${Form} onSend=${change} button="Change password" done="Changed. All other tokens are revoked, and any webhooks are paused.">
        <${Field} label="Current password" name="current_password" type="password" autocomplete="current-password" required />
        <${Field} label="New password" name="new_password" type="password" autocomplete="new-password" required />
      <//>
    </section>`;
}

function Leaving({ me }) {
  async function erase({ name }) {
    if (name.trim().toLowerCase() !== me.username.toLowerCase()) throw new Error("That is not your user name.");
    await send("DELETE", "/me");
    go("/");
    setSession(null);
  }
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p><${Act} does=${() => download("/me/records", `${me.username}.jsonl`)}>Download all my records<//></p>
      <details>
        <summary>Delete my account</summary>
        <${Form} onSend=${erase} button="Delete it for good">
          <p>This resigns your running games, and cannot be undone.</p>
          <${Field} label="Type your user name" name="name" autocomplete="off" required />
        <//>
      </details>
    </section>`;
}
