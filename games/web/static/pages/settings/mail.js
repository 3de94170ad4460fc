import { get, send } from "../../lib/api.js";
import { html } from "../../lib/ui.js";
import { title } from "../../lib/words.js";
import { Check, Field, Form } from "../../parts/forms.js";

const OCCASIONS = {
  invited: "I am invited, or my invitation is declined",
  your_move: "A game has waited for me for some minutes, or a round begins",
  deadline_near: "My time is running out",
  game_finished: "A game or a tournament is over",
};

/** The link may have been followed since the page was loaded. Then the server sends nothing, and does not say so. */
function Confirmation({ email, onRead }) {
  async function sendAgain() {
    await send("POST", "/email-confirmation");
    onRead(await get("/me"));
  }
  return html`
    <${Form} onSend=${sendAgain} button="Send the link again" done="Sent.">
      <p>Nothing is mailed until you follow the link that was sent to ${email}.</p>
    <//>`;
}

/** `onRead` is called with the account whenever that has been read anew. */
export function Mail({ account, save, onRead }) {
  const { email, email_confirmed, mail } = account;
  const occasions = Object.keys(mail);

  function saveMail(fields) {
    const wanted = occasions.map((occasion) => [occasion, occasion in fields]);
    return save({ email: fields.email, mail: Object.fromEntries(wanted) });
  }

  const box = (occasion) => html`
    <${Check} name=${occasion} label=${OCCASIONS[occasion] ?? title(occasion)} defaultChecked=${mail[occasion]} />`;
  return html`
    <section class="panel">
      <h2>Mail</h2>
      <${Form} onSend=${saveMail} button="Save mail settings" done="Saved.">
        <${Field} label="Email" name="email" type="email" defaultValue=${email} />
        <fieldset><legend>Write to me when</legend>${occasions.map(box)}</fieldset>
      <//>
      ${email && !email_confirmed && html`<${Confirmation} key=${email} email=${email} onRead=${onRead} />`}
      <div role="status">
        ${email_confirmed && html`<p class="success">${email} is confirmed, so it needs no further link.</p>`}
      </div>
    </section>`;
}
