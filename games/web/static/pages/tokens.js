import { getAll, send } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { html, useState } from "../lib/ui.js";
import { date } from "../lib/words.js";
import { Act, Check, Copyable, Field, Form, Loaded } from "../parts/forms.js";

const SCOPES = { read: "Read my games", play: "Play for me", account: "Control my account" };

export function Tokens({ me }) {
  const tokens = useLoad((signal) => getAll("/tokens", signal));
  const [secret, setSecret] = useState(null);

  async function make(fields) {
    const scopes = Object.keys(SCOPES).filter((scope) => scope in fields);
    if (!scopes.length) throw new Error("Tick at least one thing that the token may do.");
    setSecret((await send("POST", "/tokens", { name: fields.name, scopes })).token);
    tokens.reload();
  }

  async function revoke(id) {
    await send("DELETE", `/tokens/${id}`);
    tokens.reload();
  }

  const row = ({ id, name, scopes, created_at }) => html`
    <li key=${id} class="row spread">
      <span><bdi>${name || "Unnamed"}</bdi><small>${scopes.join(", ")} · ${date(created_at)}</small></span>
      ${id === me.tokenId ? "This browser" : html`<${Act} does=${() => revoke(id)} aria-label="Revoke ${name}">Revoke<//>`}
    </li>`;
  const scope = ([name, label]) => html`<${Check} name=${name} label=${label} defaultChecked=${name !== "account"} />`;
  return html`
    <section class="panel">
      <h2>Tokens</h2>
      <p class="quiet">A token lets a bot or another client use <a href="/api/v1/docs">the API</a> as you.</p>
      <${Loaded} from=${tokens}>${(tokens) => html`<ul class="ruled">${tokens.map(row)}</ul>`}<//>
      <${Form} onSend=${make} button="Make a token">
        <${Field} label="Name of a new token" name="name" maxlength="64" required />
        <fieldset><legend>It may</legend>${Object.entries(SCOPES).map(scope)}</fieldset>
      <//>
      ${secret && html`<${Copyable} label="Your new token, shown only this once" text=${secret} />`}
    </section>`;
}
