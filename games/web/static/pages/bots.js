// The accounts that programs run, to find one and challenge it.

import { createGame, getAll } from "../lib/api.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { go } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { plural } from "../lib/words.js";
import { Avatar } from "../parts/avatar.js";
import { Act, Loaded } from "../parts/forms.js";
import { Paged } from "../parts/paged.js";
import { lastChoices } from "./new-game/choices.js";

/** Invites the account to an unrated game with ten random Base cards, or leads to the form for any other game. */
export function Challenge({ name, me }) {
  async function challenge() {
    const { edition } = lastChoices(me);
    const game = await createGame({ seats: [{ kind: "me" }, { kind: "player", name }], rules: { edition } });
    go(`/games/${game.id}`);
  }
  return html`
    <${Act} class="primary" aria-label="Challenge ${name}" does=${challenge}>Challenge<//>
    <a class="button" href="#/new?opponent=${name}" aria-label="Set up a game with ${name}">Set up a game</a>`;
}

function Accounts({ accounts, me, none }) {
  if (!accounts.length) return html`<p class="empty-list">${none}</p>`;
  const row = ({ username, rating, rated_games, record }) => html`
    <li key=${username} class="bot-account">
      <${Avatar} name=${username} bot />
      <div>
        <a href="#/players/${username}"><b>${username}</b></a>
        <small>${rated_games ? `Rating ${rating}` : "No rating yet"} · ${plural(record.games, "game")}</small>
      </div>
      ${me && me.username !== username && html`<div class="row"><${Challenge} name=${username} me=${me} /></div>`}
    </li>`;
  return html`<ul class="ruled">${accounts.map(row)}</ul>`;
}

export function Bots({ me }) {
  useTitle("Bot accounts");
  const online = useLoad((signal) => getAll("/players?bot=true&online=true&limit=100", signal));
  const isOffline = ({ username }) => !online.value.some((account) => account.username === username);
  const panels = (accounts) => html`
    <section class="panel">
      <h2>Online now</h2>
      <${Accounts} accounts=${accounts} me=${me} none="No bot account is online." />
    </section>
    <section class="panel">
      <h2>Offline</h2>
      <p class="quiet">A challenge waits until the program is back.</p>
      <${Paged} path="/players?bot=true&limit=100">
        ${(all) => html`<${Accounts} accounts=${all.filter(isOffline)} me=${me} none="There are no others." />`}
      <//>
    </section>`;
  return html`
    <div class="page medium">
      <h1>Bot accounts</h1>
      <p class="subtitle">Programs that other people run. ${me ? "They answer a challenge themselves." : "Sign in to challenge one."}</p>
      <${Loaded} from=${online}>${panels}<//>
      <p class="small-print">To run your own, use <a href="/api/v1/docs">the API</a> and mark its account in Settings.</p>
    </div>`;
}
