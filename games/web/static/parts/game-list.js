import { amOut, DROPPED_OUT, deadlineOf, isInvited, isMyMove, myState, outcome, winnersOf } from "../lib/standing.js";
import { html } from "../lib/ui.js";
import { date, listed, options, seatName, seatNames } from "../lib/words.js";
import { Avatar, SeatMark } from "./avatar.js";
import { Deadline } from "./deadline.js";
import { TournamentLink } from "./tournament-list.js";

const STATUSES = {
  lobby: "Waiting for players",
  scoring: "Counting the points",
  cancelled: "Cancelled",
  halted: "Paused by a fault",
};

function headline(game) {
  if (game.result) return outcome(game);
  if (isMyMove(game)) return "Your move";
  if (isInvited(game)) return game.rematch_of ? "Rematch offered" : "You are invited";
  if (game.status !== "active") return STATUSES[game.status];
  if (amOut(game)) return "You are out";
  return `Waiting for ${listed(game.waiting_on.map((seat) => seatName(game, seat)))}`;
}

function detail(game) {
  // Only its log tells a resignation from a forfeit that the organiser has ruled.
  if (game.tournament && myState(game) === "resigned") return "Ended early";
  if (amOut(game)) return `You ${DROPPED_OUT[myState(game)]}${game.status === "active" ? "; the others play on" : ""}`;
  if (game.result) return `${game.result.seats.map(({ score }) => score).join(" : ")} points`;
  const deadline = deadlineOf(game);
  return deadline && html`<${Deadline} at=${deadline} />`;
}

function emphasis(game) {
  if (isMyMove(game) || isInvited(game)) return "calling";
  return game.result && winnersOf(game).includes(game.my_seat) ? "won" : "";
}

const named = (game) => (name, seat) =>
  html`
  ${seat > 0 && html`<span class="quiet"> vs </span>`}<b>${name}</b><${SeatMark} seat=${game.seats[seat]} />`;

const Row = ({ game, inTournament }) => html`
  <li>
    <a class="game-row ${emphasis(game)}" href="#/games/${game.id}">
      <span class="avatars">${game.seats.map(({ name, kind, bot }) => html`<${Avatar} name=${name} kind=${kind} bot=${bot} />`)}</span>
      <span class="game-title">
        ${seatNames(game).map(named(game))}
        ${game.tag && html` <bdi class="tag">${game.tag}</bdi>`}
        ${!inTournament && html`<small>${date(game.created_at)} · ${options(game)}</small>`}
      </span>
      <span class="state"><b>${headline(game)}</b> <small>${detail(game)}</small></span>
    </a>
    ${!inTournament && html`<${TournamentLink} game=${game} />`}
  </li>`;

/** `none` is the text for an empty list. `inTournament` leaves out what a tournament's own page says already. */
export const GameList = ({ games, none, inTournament }) =>
  games.length
    ? html`<ul class="game-list">${games.map((game) => html`<${Row} key=${game.id} game=${game} inTournament=${inTournament} />`)}</ul>`
    : html`<p class="empty-list">${none}</p>`;
