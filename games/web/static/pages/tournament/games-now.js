// What is being played: an entrant's next match, and for the organiser all that the round waits for.

import { deadlineOf } from "../../lib/standing.js";
import { roundName } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { GameList } from "../../parts/game-list.js";
import { EntrantName, useCurrent } from "./context.js";
import { Match, sidesOf } from "./match.js";
import { Shortened } from "./shortened.js";

const MOST_SHOWN = 6;

const isRunning = ({ status }) => status === "active" || status === "halted";

function whyNoMatch({ format, round, rounds, standings }, own) {
  const isBehind = standings.find(({ entrant }) => entrant === own.number).rank > 1;
  if (format === "knockout" && isBehind) return "You have been knocked out.";
  if (round === rounds) return "You have played all your games.";
  return "Your games of this round are over. The next round is paired when all others are too.";
}

function Opponent({ match, own, games }) {
  const { tournament } = useCurrent();
  const round = roundName(tournament, match.round);
  const opponent = sidesOf(match).find((number) => number !== own.number);
  if (!opponent) return html`<p>${round}: you have a bye, and sit this round out.</p>`;
  const ownGames = games.filter((game) => game.my_seat !== null && isRunning(game));
  const details = html`
    <${Match} match=${match} />
    ${ownGames.length > 0 && html`<${GameList} games=${ownGames} inTournament />`}`;
  return html`
    <p>${round}: you play <b><${EntrantName} number=${opponent} linked /></b></p>
    ${match.games.length ? details : html`<p class="quiet">Your games start when round ${tournament.round} is over.</p>`}`;
}

export function NextMatch({ games }) {
  const { tournament, roster } = useCurrent();
  const own = [...roster.values()].find(({ isMe }) => isMe);
  const match = tournament.next_match;
  return html`
    <section class="panel next-match first-on-phone">
      <h2>Your next match</h2>
      ${match ? html`<${Opponent} match=${match} own=${own} games=${games} />` : html`<p>${whyNoMatch(tournament, own)}</p>`}
    </section>`;
}

/** A halted game needs the organiser most, and after it the one whose time runs out first. */
function dueAt(game) {
  if (game.status === "halted") return 0;
  return deadlineOf(game) ? Date.parse(deadlineOf(game)) : Number.MAX_SAFE_INTEGER;
}

export function RunningGames({ games }) {
  const others = games.filter((game) => game.my_seat === null && isRunning(game));
  if (!others.length) return null;
  return html`
    <section class="panel running-games">
      <h2>The round waits for</h2>
      <p class="quiet">To give more time, rule a forfeit or void a game, open it and press Options.</p>
      <${Shortened} items=${others.sort((one, other) => dueAt(one) - dueAt(other))} most=${MOST_SHOWN} noun="games">
        ${(shown) => html`<${GameList} games=${shown} inTournament />`}
      <//>
    </section>`;
}
