import { get } from "../lib/api.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { date } from "../lib/words.js";
import { Loaded } from "../parts/forms.js";
import { GameList } from "../parts/game-list.js";
import { Paged } from "../parts/paged.js";

function Record({ username, created_at, rating, deviation, rated_games, record }) {
  const figures = {
    Rating: rated_games ? `${rating} ± ${deviation}` : "None yet",
    "Rated games": rated_games,
    Wins: record.wins,
    "Shared wins": record.draws,
    Losses: record.losses,
  };
  return html`
    <h1>${username}</h1>
    <section class="panel">
      <dl class="figures">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <p class="quiet">Here since ${date(created_at)}</p>
    </section>
    <section class="panel">
      <h2>Public games</h2>
      <${Paged} path="/games?player=${username}&limit=20">${(games) => html`<${GameList} games=${games} none="None." />`}<//>
    </section>`;
}

export function Profile({ id }) {
  useTitle(id);
  const profile = useLoad((signal) => get(`/players/${id}`, signal));
  return html`<div class="page"><${Loaded} from=${profile}>${Record}<//></div>`;
}

const row = ({ username, rating, rated_games }, index) => html`
  <tr>
    <td>${index + 1}</td>
    <th scope="row"><a href="#/players/${username}">${username}</a></th>
    <td>${rating}</td>
    <td>${rated_games}</td>
  </tr>`;

function Ranking(players) {
  if (!players.length) return html`<p class="quiet">Nobody has finished a rated game yet.</p>`;
  return html`
    <table>
      <thead><tr><th>Rank</th><th>Player</th><th>Rating</th><th>Games</th></tr></thead>
      <tbody>${players.map(row)}</tbody>
    </table>`;
}

export function Leaderboard() {
  useTitle("Leaderboard");
  return html`
    <div class="page narrow">
      <h1>Leaderboard</h1>
      <section class="panel"><${Paged} path="/leaderboard">${Ranking}<//></section>
    </div>`;
}
