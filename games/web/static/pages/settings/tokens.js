import { getAll, send } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { date } from "../../lib/words.js";
import { Act, Check, Copyable, Field, Form, Loaded } from "../../parts/forms.js";

const LONGEST_NAME = 64;
const SCOPES = { read: "Read my games", play: "Play for me", account: "Control my account" };

export function Tokens({ me }) {
  const tokens = useLoad((signal) => getAll("/tokens", signal));
  const [justMade, setJustMade] = useState(null);

  async function make(fields, form) {
    const scopes = Object.keys(SCOPES).filter((scope) => scope in fields);
    if (!scopes.length) throw new Error("Tick at least one thing that the token may do.");
    setJustMade(await send("POST", "/tokens", { name: fields.name, scopes }));
    form.reset();
    tokens.reload();
  }

  async function revoke(id) {
    await send("DELETE", `/tokens/${id}`);
    setJustMade((token) => (token?.id === id ? null : token));
    tokens.reload();
  }

  const row = ({ id, name, scopes, created_at }) => html`
    <li key=${id} class="beside">
      <span>
        <bdi>${name || "Unnamed"}</bdi>
        <small>${[date(created_at), ...scopes.map((scope) => SCOPES[scope])].join(" · ")}</small>
      </span>
      ${
        id === me.tokenId
          ? html`<span class="tag">This browser</span>`
          : html`<${Act} does=${() => revoke(id)} aria-label="Revoke ${name}">Revoke<//>`
      }
    </li>`;
  const scope = ([name, label]) => html`<${Check} name=${name} label=${label} defaultChecked=${name !== "account"} />`;
  return html`
    <section class="panel">
      <h2>Tokens</h2>
      <p class="quiet">
        Each browser that you sign in with has a token. Make another to let a program
        use <a href="/api/v1/docs">the API</a> as you.
      </p>
      <${Loaded} from=${tokens}>${(tokens) => html`<ul class="ruled">${tokens.map(row)}</ul>`}<//>
      <${Form} onSend=${make} button="Make a token">
        <${Field} label="Name of a new token" name="name" maxlength=${LONGEST_NAME} required />
        <fieldset><legend>It may</legend>${Object.entries(SCOPES).map(scope)}</fieldset>
      <//>
      ${justMade && html`<${Copyable} label="Your new token, shown only this once" text=${justMade.token} />`}
    </section>`;
}
