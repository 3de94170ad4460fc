// The forms for signing up, signing in and asking for a password reset.

import { signIn, signUp } from "../lib/account.js";
import { send } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { Field, Form } from "./forms.js";

const NAME = { name: "username", autocomplete: "username", autocapitalize: "none", spellcheck: false, required: true };
const PASSWORD = { name: "password", type: "password", required: true };

const SignUp = () => html`
  <${Form} onSend=${signUp} button="Create account">
    <${Field} label="User name" hint="3 to 30 letters, digits, _ or -" ...${NAME} />
    <${Field} label="Password" hint="At least 8 characters" autocomplete="new-password" ...${PASSWORD} />
    <${Field} label="Email" hint="Optional: for reminders and password resets" name="email" type="email" />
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

/** Each form, with the texts of the links that lead from it to the others. */
const FORMS = {
  up: { heading: "Create an account", Fields: SignUp, links: { in: "I have an account" } },
  in: { heading: "Sign in", Fields: SignIn, links: { up: "I am new here", forgot: "I forgot my password" } },
  forgot: { heading: "Reset your password", Fields: Forgotten, links: { in: "Back to signing in" } },
};

/** Signs up or in without leaving the page, which then shows what it has for the player. `first` is "up" or "in". */
export function Entrance({ first = "up" }) {
  const [shown, show] = useState(first);
  const { heading, Fields, links } = FORMS[shown];
  const link = ([form, text]) => html`<button type="button" class="link" onClick=${() => show(form)}>${text}</button>`;
  return html`
    <section class="panel entrance">
      <h2>${heading}</h2>
      <${Fields} />
      <p class="row spread">${Object.entries(links).map(link)}</p>
    </section>`;
}

/** Stands in for a page that needs an account. `to` completes the heading. */
export const SignInFirst = ({ to, children }) => html`
  <div class="page narrow"><h1>Sign in to ${to}</h1>${children}<${Entrance} first="in" /></div>`;
