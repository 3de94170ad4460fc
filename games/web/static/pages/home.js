import { createGame, getAll, poll } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { useLoad, useTask, useTitle } from "../lib/hooks.js";
import { go } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";
import { Card } from "../parts/card.js";
import { Entrance } from "../parts/entrance.js";
import { Act, Loaded } from "../parts/forms.js";
import { deadlineOf, GameList, isInvited, isMyMove } from "../parts/game-list.js";
import { LobbyNews } from "../parts/lobby-news.js";
import { Paged } from "../parts/paged.js";

const LEVELS = ["easy", "normal", "expert"];

export const Home = ({ me }) => (me ? html`<${MyGames} me=${me} />` : html`<${Welcome} />`);

function Welcome() {
  useTitle("");
  return html`
    <div class="page columns">
      <section class="welcome">
        <h1>Build a deck. Claim the Provinces.</h1>
        <p>Play Dominion's Base set against a bot right now, or against friends, live or a turn a day.</p>
        <div class="fan" aria-hidden="true">
          ${["gold", "village", "moat", "militia", "province"].map((id) => html`<${Card} id=${id} />`)}
        </div>
        <p class="quiet">An unofficial project, with no tie to the game's designer or publishers.</p>
      </section>
      <${Entrance} />
      <${OpenGames} />
    </div>`;
}

/** The inbox's items, and a number that changes with each new one, and now and then without any. */
function useInbox() {
  const [inbox, setInbox] = useState({ items: [], news: 0 });
  useTask(async (signal) => {
    for (let after = 0; ; ) {
      const { items, cursor } = await poll(`/me/inbox?after=${after}`, signal);
      if (items.length || !document.hidden)
        setInbox((old) => ({ items: [...old.items, ...items], news: old.news + 1 }));
      after = cursor;
    }
  }, []);
  return inbox;
}

/** Those that wait for me come first, and among them the one whose time ends first. */
async function runningGames(signal) {
  const games = await getAll("/games?status=active,lobby,halted&limit=100", signal);
  const urgency = (game) => (isMyMove(game) ? 0 : isInvited(game) ? 1 : 2);
  const due = (game) => Date.parse(deadlineOf(game) ?? "9999");
  return games.sort((one, other) => urgency(one) - urgency(other) || due(one) - due(other));
}

function MyGames({ me }) {
  const { items, news } = useInbox();
  const running = useLoad(runningGames, [news]);
  useTitle(running.value?.some(isMyMove) ? "Your move" : "My games");
  return html`
    <div class="page">
      <h1>Hello, <a href="#/players/${me.username}">${me.username}</a></h1>
      <div class="columns">
        <div>
          <${LobbyNews} items=${items} me=${me} />
          <section class="panel">
            <h2>My games</h2>
            <${Loaded} from=${running}>${(games) => html`<${GameList} games=${games} none="No game is running." />`}<//>
          </section>
          <section class="panel">
            <h2>Finished</h2>
            <${Paged} path="/games?status=finished&limit=5" version=${running.value?.length}>
              ${(games) => html`<${GameList} games=${games} none="Your results will be here." />`}
            <//>
          </section>
        </div>
        <div class=${running.value?.length ? "" : "first-on-phone"}><${Start} /><${OpenGames} version=${news} /></div>
      </div>
    </div>`;
}

function Start() {
  async function play(name) {
    const game = await createGame({ seats: [{ kind: "me" }, { kind: "bot", name }] });
    go(`/games/${game.id}`);
  }
  const level = ({ id, description }) => html`
    <li><${Act} class="primary" does=${() => play(id)}>Play ${id}<//><small>${description}</small></li>`;
  return html`
    <section class="panel">
      <h2>Play a bot now</h2>
      <ul class="levels">${catalogue.bots.filter((bot) => LEVELS.includes(bot.id)).map(level)}</ul>
      <h2>Play friends, or choose the cards</h2>
      <a class="button" href="#/new">New game</a>
    </section>`;
}

const OpenGames = ({ version }) => html`
  <section class="panel">
    <h2>Open games</h2>
    <${Paged} path="/games?joinable=true&limit=20" version=${version}>
      ${(games) => html`<${GameList} games=${games} none="Nobody is looking for players just now." />`}
    <//>
  </section>`;
