import { get } from "../lib/api.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { date } from "../lib/words.js";
import { Avatar, BotMark } from "../parts/avatar.js";
import { Blocking } from "../parts/blocking.js";
import { DeadEnd } from "../parts/dead-end.js";
import { Loaded } from "../parts/forms.js";
import { GameList } from "../parts/game-list.js";
import { Paged } from "../parts/paged.js";
import { Challenge } from "./bots.js";

function Buttons({ name, bot, me }) {
  const invite = html`<a class="button primary" href="#/new?opponent=${name}">Invite to a game</a>`;
  return html`<div class="row">${bot ? html`<${Challenge} name=${name} me=${me} />` : invite}<${Blocking} name=${name} /></div>`;
}

function Player({ username, bot, created_at, rating, deviation, rated_games, record, me }) {
  useTitle(username);
  const figures = {
    Rating: rated_games
      ? html`${rating} <small title="How uncertain the rating is">± ${deviation}</small>`
      : "None yet",
    "Rated games": rated_games,
    Wins: record.wins,
    "Shared wins": record.draws,
    Losses: record.losses,
  };
  const figure = ([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`
    <div class="profile-head">
      <${Avatar} name=${username} bot=${bot} />
      <div><h1>${username}${bot && html`<${BotMark} />`}</h1><span class="quiet">Here since ${date(created_at)}</span></div>
      ${me && me.username !== username && html`<${Buttons} name=${username} bot=${bot} me=${me} />`}
    </div>
    <dl class="figures">${Object.entries(figures).map(figure)}</dl>
    <section class="panel">
      <h2>Public games</h2>
      <${Paged} path="/games?player=${username}&limit=20">
        ${(games) => html`<${GameList} games=${games} none="${username} has played no public game." />`}
      <//>
    </section>`;
}

export function Profile({ id, me }) {
  const profile = useLoad((signal) => get(`/players/${id}`, signal));
  if (profile.error) return html`<${DeadEnd} title="This player cannot be shown">${profile.error.message}<//>`;
  return html`<div class="page"><${Loaded} from=${profile}>${(player) => html`<${Player} ...${player} me=${me} />`}<//></div>`;
}
