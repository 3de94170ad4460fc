import { kept } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { date } from "../lib/words.js";
import { TournamentName } from "./tournament-list.js";

const MOST_SHOWN = 5;
const SENTENCES = {
  declined: (by) => `${by} has declined the invitation.`,
  player_left: (by) => `${by} has left the lobby.`,
  game_cancelled: (by) => (by ? `${by} has cancelled a game.` : "A game was cancelled."),
};
/** These follow the tournament's name. Such an item's `game` is all zeros, and leads nowhere. */
const ABOUT_TOURNAMENTS = {
  tournament_started: "has started.",
  tournament_finished: "is over.",
  tournament_cancelled: "was cancelled.",
};

/** Why someone has declined, in their own words. */
export const Reason = ({ reason }) => reason && html`<q class="reason"><bdi>${reason}</bdi></q>`;

function Sentence({ type, by, game, tournament, reason }) {
  if (type in ABOUT_TOURNAMENTS) {
    return html`<a href="#/tournaments/${tournament}"><${TournamentName} id=${tournament} /> ${ABOUT_TOURNAMENTS[type]}</a>`;
  }
  return html`<span><a href="#/games/${game}">${SENTENCES[type](by)}</a> <${Reason} reason=${reason} /></span>`;
}

const isTold = ({ type }) => type in SENTENCES || type in ABOUT_TOURNAMENTS;

/** News that the lists would not show, such as declined invitations and cancelled games. It stays until dismissed. */
export function LobbyNews({ items, me }) {
  const memory = kept("localStorage", `dominion.dismissed.${me.username}`);
  const [dismissedUpTo, setDismissedUpTo] = useState(memory.read() ?? 0);
  const news = items.filter((item) => item.seq > dismissedUpTo && isTold(item) && item.by !== me.username);
  if (!news.length) return null;

  function dismiss() {
    memory.write(news.at(-1).seq);
    setDismissedUpTo(news.at(-1).seq);
  }

  const row = (item) => html`
    <li key=${item.seq} class="beside"><${Sentence} ...${item} /><small>${date(item.at)}</small></li>`;
  return html`
    <section class="panel" aria-live="polite">
      <div class="row spread panel-head"><h2>News</h2><button type="button" onClick=${dismiss}>Dismiss</button></div>
      <ul class="ruled">${news.slice(-MOST_SHOWN).reverse().map(row)}</ul>
    </section>`;
}
