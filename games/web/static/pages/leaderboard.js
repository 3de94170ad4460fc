import { useTitle } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { Avatar, BotMark } from "../parts/avatar.js";
import { Paged } from "../parts/paged.js";

/** `players` are the whole list so far, the best first. Equal ratings share a rank: 1, 2, 2, 4. */
function Ranking({ players, me }) {
  if (!players.length) return html`<p class="empty-list">Nobody has finished a rated game yet.</p>`;
  const rankOf = (rating) => 1 + players.findIndex((player) => player.rating === rating);
  const row = ({ username, bot, rating, rated_games }) => html`
    <tr key=${username} class=${username === me?.username ? "own-row" : ""}>
      <td><span class="medal place-${rankOf(rating)}">${rankOf(rating)}</span></td>
      <th scope="row">
        <a href="#/players/${username}">
          <${Avatar} name=${username} bot=${bot} /><span>${username}${bot && html`<${BotMark} />`}</span>
        </a>
      </th>
      <td><b>${rating}</b></td>
      <td>${rated_games}</td>
    </tr>`;
  return html`
    <table class="ranking">
      <thead><tr><th>Rank</th><th>Player</th><th>Rating</th><th>Games</th></tr></thead>
      <tbody>${players.map(row)}</tbody>
    </table>`;
}

export function Leaderboard({ me }) {
  useTitle("Leaderboard");
  return html`
    <div class="page medium">
      <h1>Leaderboard</h1>
      <section class="panel">
        <${Paged} path="/leaderboard">${(players) => html`<${Ranking} players=${players} me=${me} />`}<//>
      </section>
      <p class="small-print">
        Only rated games count, between people or <a href="#/bots">bot accounts</a>. Tick “Rated” when you make a game.
      </p>
    </div>`;
}
