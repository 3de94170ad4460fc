import { kept } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { date } from "../lib/words.js";

const MOST_SHOWN = 5;
const SENTENCES = {
  declined: (by) => `${by} has declined the invitation.`,
  player_left: (by) => `${by} has left the lobby.`,
  game_cancelled: (by) => (by ? `${by} has cancelled a game.` : "A game was cancelled."),
};

/** News that the lists of games would not show: declined invitations and cancelled games. It stays until dismissed. */
export function LobbyNews({ items, me }) {
  const memory = kept("localStorage", `dominion.dismissed.${me.username}`);
  const [dismissedUpTo, setDismissedUpTo] = useState(memory.read() ?? 0);
  const news = items.filter((item) => item.seq > dismissedUpTo && item.type in SENTENCES && item.by !== me.username);
  if (!news.length) return null;

  function dismiss() {
    memory.write(news.at(-1).seq);
    setDismissedUpTo(news.at(-1).seq);
  }

  const row = ({ type, by, game, at }) => html`
    <li class="row spread"><a href="#/games/${game}">${SENTENCES[type](by)}</a><small>${date(at)}</small></li>`;
  return html`
    <section class="panel" aria-live="polite">
      <div class="row spread panel-head"><h2>News</h2><button type="button" onClick=${dismiss}>Dismiss</button></div>
      <ul class="ruled">${news.slice(-MOST_SHOWN).reverse().map(row)}</ul>
    </section>`;
}
