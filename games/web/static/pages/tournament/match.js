// A match and its games, as the rounds, the bracket and the cross table show them.

import { withHalves } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { EntrantName, useCurrent } from "./context.js";

/** By a game's outcome, what the first and the second entrant have scored. */
const SCORES = { first: ["1", "0"], second: ["0", "1"], shared: ["½", "½"], nobody: ["0", "0"] };
const UNDECIDED = ["•", "•"];

export const sidesOf = ({ first, second }) => (second ? [first.number, second.number] : [first.number]);

function inWords({ game, outcome }, labels, tournament) {
  if (outcome === "shared") return "a shared win";
  if (outcome === "nobody") return "both had left";
  if (outcome) return `${labels[outcome === "first" ? 0 : 1]} won${game ? "" : " without play"}`;
  if (tournament.status === "cancelled") return "cancelled";
  return game ? "being played" : "about to start";
}

/** A game's scores, linked to the game. `sides` says whose are shown: 0 for the first entrant, and 1 for the second. */
export function GameMark({ match, game, sides }) {
  const { tournament, roster, mayWatch } = useCurrent();
  const labels = sidesOf(match).map((number) => roster.get(number).label);
  const words = `${labels.join(" vs ")}, game ${game.number}: ${inWords(game, labels, tournament)}`;
  const scores = SCORES[game.outcome] ?? (tournament.status === "cancelled" ? ["–", "–"] : UNDECIDED);
  const content = html`
    ${sides.map((side) => html`<span data-score=${scores[side]} aria-hidden="true">${scores[side]}</span>`)}
    <span class="unseen">${words}</span>`;
  return game.game && mayWatch
    ? html`<a class="game-mark" href="#/games/${game.game}" title=${words}>${content}</a>`
    : html`<span class="game-mark" title=${words}>${content}</span>`;
}

export function MarksKey({ children }) {
  const { mayWatch } = useCurrent();
  return html`
    <p class="quiet">
      1 is a win, ½ a shared win, and • a game that is being played. ${mayWatch && "Press one to open the game. "}
      ${children}
    </p>`;
}

/** A line for each entrant, with a column for each game and one for their points. */
export function Match({ match }) {
  const { roster } = useCurrent();
  const { games, points } = match;
  const sides = sidesOf(match);
  const isDecided = games.length > 0 && games.every(({ outcome }) => outcome);
  const standing = (side) => (isDecided && points[side] > points[1 - side] ? "winner" : "");
  const totals = html`
    <div class="match-points">
      ${sides.map((_, side) => html`<b class=${standing(side)}>${withHalves(points[side])}</b>`)}
    </div>`;
  return html`
    <div class="match ${sides.some((number) => roster.get(number).isMe) ? "own" : ""}">
      <div class="match-names">
        ${sides.map((number, side) => html`<div class=${standing(side)}><${EntrantName} number=${number} /></div>`)}
        ${!match.second && html`<div class="quiet">has a bye</div>`}
      </div>
      ${games.map((game) => html`<${GameMark} key=${game.number} match=${match} game=${game} sides=${[0, 1]} />`)}
      ${games.length > 1 && totals}
    </div>`;
}
