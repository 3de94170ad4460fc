import { createGame, getAll } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { useInbox } from "../lib/inbox.js";
import { go } from "../lib/router.js";
import { amOut, deadlineOf, isInvited, isMyMove } from "../lib/standing.js";
import { noteNames } from "../lib/tournaments.js";
import { html } from "../lib/ui.js";
import { Act, Loaded } from "../parts/forms.js";
import { GameList } from "../parts/game-list.js";
import { LobbyNews } from "../parts/lobby-news.js";
import { OpenGames } from "../parts/open-games.js";
import { OpenRecord } from "../parts/open-record.js";
import { Paged } from "../parts/paged.js";
import { isInvitation, TournamentInvitations, TournamentList } from "../parts/tournament-list.js";
import { lastChoices } from "./new-game/choices.js";

const BOT_LEVELS = ["easy", "normal", "expert"];

/** Running games are sorted by the first of these that holds for them. */
const URGENCIES = [isMyMove, isInvited, (game) => !amOut(game), amOut];

/** An organiser counts as the creator of all a tournament's games. Its page lists those that others play. */
const isOnlyOrganised = (game) => game.tournament && game.my_seat === null && game.status !== "halted";

async function currentTournaments(signal) {
  const tournaments = await getAll("/tournaments?status=signup,running&limit=100", signal);
  noteNames(tournaments);
  return tournaments;
}

/** The most urgent first, and among equally urgent ones, the one whose time runs out first. */
async function runningGames(signal) {
  const games = await getAll("/games?status=lobby,active,halted,scoring&limit=100", signal);
  const urgency = (game) => URGENCIES.findIndex((holdsFor) => holdsFor(game));
  const due = (game) => (deadlineOf(game) ? Date.parse(deadlineOf(game)) : Number.MAX_SAFE_INTEGER);
  return games
    .filter((game) => !isOnlyOrganised(game))
    .sort((one, other) => urgency(one) - urgency(other) || due(one) - due(other));
}

function QuickStart({ me }) {
  async function play(name) {
    const { edition } = lastChoices(me);
    const game = await createGame({ seats: [{ kind: "me" }, { kind: "bot", name }], rules: { edition } });
    go(`/games/${game.id}`);
  }
  const level = ({ id, description }) => html`
    <li><${Act} class="primary" does=${() => play(id)}>Play ${id}<//><small>${description}</small></li>`;
  return html`
    <section class="panel">
      <h2>Play a bot now</h2>
      <ul class="levels">${catalogue.bots.filter((bot) => BOT_LEVELS.includes(bot.id)).map(level)}</ul>
      <div class="levels-other">
        <a class="button" href="#/new">New game</a>
        <small>Invite friends, choose the cards and expansions, or practise with undo.</small>
        <a class="button" href="#/bots">Bot accounts</a>
        <small>Challenge a program that someone else runs.</small>
      </div>
    </section>`;
}

/** The start page for someone who is signed in. */
export function MyGames({ me }) {
  const { items, version } = useInbox();
  const running = useLoad(runningGames, [version]);
  const tournaments = useLoad(currentTournaments, [version]);
  const entered = tournaments.value?.filter((tournament) => !isInvitation(tournament)) ?? [];
  const hasNews = running.value?.length > 0 || tournaments.value?.length > 0;
  useTitle(running.value?.some(isMyMove) ? "Your move" : "My games");
  return html`
    <div class="page">
      <div class="greeting beside">
        <h1>Hello, <a href="#/players/${me.username}">${me.username}</a></h1>
        ${hasNews && html`<a class="button" href="#/new">New game</a>`}
      </div>
      <div class="columns">
        <div>
          <${LobbyNews} items=${items} me=${me} />
          <section class="panel">
            <h2>My games</h2>
            <${TournamentInvitations} tournaments=${tournaments.value ?? []} onAnswer=${tournaments.reload} />
            <${Loaded} from=${running}>${(games) => html`<${GameList} games=${games} none="No game is running." />`}<//>
          </section>
          ${
            entered.length > 0 &&
            html`<section class="panel"><h2>My tournaments</h2><${TournamentList} tournaments=${entered} me=${me} /></section>`
          }
          <section class="panel">
            <h2>Finished</h2>
            <${Paged} path="/games?status=finished&ended=true&limit=5" version=${version}>
              ${(games) => html`<${GameList} games=${games} none="Your results will be here." />`}
            <//>
            <div class="open-record"><${OpenRecord} /></div>
          </section>
        </div>
        <div class=${hasNews ? "" : "first-on-phone"}>
          <${QuickStart} me=${me} />
          <${OpenGames} version=${version} />
        </div>
      </div>
    </div>`;
}
