import { get, send } from "../../lib/api.js";
import { useLoad, useTitle } from "../../lib/hooks.js";
import { go } from "../../lib/router.js";
import { signOut } from "../../lib/sign-out.js";
import { html } from "../../lib/ui.js";
import { Act, Loaded } from "../../parts/forms.js";
import { Blocks } from "./blocks.js";
import { BotAccount } from "./bot-account.js";
import { Mail } from "./mail.js";
import { Orders } from "./orders.js";
import { Password } from "./password.js";
import { Tokens } from "./tokens.js";
import { PausedWebhooks } from "./webhooks.js";
import { YourData } from "./your-data.js";

function signOutAndLeave() {
  go("/");
  return signOut();
}

export function Settings({ me }) {
  useTitle("Settings");
  const loaded = useLoad((signal) => get("/me", signal));
  const save = async (change) => loaded.set(await send("PATCH", "/me", change));
  // A new password revokes all tokens and brings a new one, so the panels keyed by the token start afresh.
  const panels = (account) => html`
    <div class="columns even">
      <div>
        <${Orders} orders=${account.orders} save=${save} />
        <${Blocks} />
        <${BotAccount} account=${account} save=${save} />
        <${YourData} me=${me} />
      </div>
      <div>
        <${Mail} account=${account} save=${save} onRead=${loaded.set} />
        <${Password} />
        <${PausedWebhooks} key="webhooks ${me.token}" />
        <${Tokens} key="tokens ${me.token}" me=${me} />
      </div>
    </div>`;
  return html`
    <div class="page">
      <div class="row spread"><h1>Settings</h1><${Act} does=${signOutAndLeave}>Sign out<//></div>
      <${Loaded} from=${loaded}>${panels}<//>
    </div>`;
}
