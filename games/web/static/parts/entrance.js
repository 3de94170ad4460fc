import { signIn, signUp } from "../lib/account.js";
import { send } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { Field, Form } from "./forms.js";

const NAME = { name: "username", autocomplete: "username", autocapitalize: "none", spellcheck: false, required: true };
const PASSWORD = { name: "password", type: "password", required: true };

const SignUp = () => html`
  <${Form} onSend=${signUp} button="Create account">
    <${Field} label="User name" hint="3 to 30 letters, digits, _ or -" ...${NAME} />
    <${Field} label="Password" hint="at least 8 characters" autocomplete="new-password" ...${PASSWORD} />
    <${Field} label="Email" hint="optional: for reminders and password resets" name="email" type="email" />
  <//>`;

const SignIn = () => html`
  <${Form} onSend=${({ username, password }) => signIn(username, password)} button="Sign in">
    <${Field} label="User name" ...${NAME} />
    <${Field} label="Password" autocomplete="current-password" ...${PASSWORD} />
  <//>`;

const Forgotten = () => html`
  <${Form} onSend=${(fields) => send("POST", "/password-reset", fields)} button="Send a link"
    done="If an account has confirmed that address, a link is on its way.">
    <${Field} label="Email" name="email" type="email" required />
  <//>`;

const WAYS = {
  up: { heading: "Create an account", Fields: SignUp, others: { in: "I have an account" } },
  in: { heading: "Sign in", Fields: SignIn, others: { up: "I am new here", forgot: "I forgot my password" } },
  forgot: { heading: "Reset your password", Fields: Forgotten, others: { in: "Back to signing in" } },
};

/** Signing up or in, wherever that is needed. The page stays the same, so a link still leads where it did. */
export function Entrance({ first = "up" }) {
  const [way, setWay] = useState(first);
  const { heading, Fields, others } = WAYS[way];
  const link = ([other, text]) =>
    html`<button type="button" class="link" onClick=${() => setWay(other)}>${text}</button>`;
  return html`
    <section class="panel entrance">
      <h2>${heading}</h2>
      <${Fields} />
      <p class="row">${Object.entries(others).map(link)}</p>
    </section>`;
}

export const SignInFirst = ({ to }) => html`
  <div class="page narrow"><h1>Sign in to ${to}</h1><${Entrance} first="in" /></div>`;
