import { session } from "../lib/session.js";
import { html } from "../lib/ui.js";
import { date, listed, options, seatName, seatNames, title } from "../lib/words.js";
import { Deadline } from "./deadline.js";

export const isMyMove = (game) => game.waiting_on.includes(game.my_seat);
export const isInvited = (game) => game.status === "lobby" && game.seats[game.my_seat]?.state === "invited";

export function outcome(game) {
  const winners = game.result.seats.filter((seat) => seat.rank === 1).map((seat) => seat.seat);
  if (winners.length > 1) return `${listed(winners.map((seat) => seatName(game, seat)))} share the win`;
  return winners[0] === game.my_seat && game.seats.filter(isMine).length === 1
    ? "You win"
    : `${seatName(game, winners[0])} wins`;
}

const isMine = (seat) => seat.kind === "player" && seat.name === session.value?.username;

function state(game) {
  if (isMyMove(game)) return "Your move";
  if (isInvited(game)) return "You are invited";
  if (game.result) return outcome(game);
  if (game.status === "active") return `Waiting for ${listed(game.waiting_on.map((seat) => seatName(game, seat)))}`;
  return game.status === "lobby" ? "Waiting for players" : title(game.status);
}

export const deadlineOf = (game) => game.seats.find((seat) => seat.deadline)?.deadline ?? game.expires_at;

function Row({ game }) {
  const deadline = deadlineOf(game);
  return html`
    <li>
      <a class="game-row ${isMyMove(game) || isInvited(game) ? "calling" : ""}" href="#/games/${game.id}">
        <span>
          <b>${seatNames(game).join(" vs ")}</b>
          ${game.tag && html` <bdi class="tag">${game.tag}</bdi>`}
          <small>${options(game)}</small>
        </span>
        <span class="state">
          <b>${state(game)}</b>
          <small>${deadline ? html`<${Deadline} at=${deadline} />` : date(game.created_at)}</small>
        </span>
      </a>
    </li>`;
}

export const GameList = ({ games, none }) =>
  games.length
    ? html`<ul class="game-list">${games.map((game) => html`<${Row} key=${game.id} game=${game} />`)}</ul>`
    : html`<p class="quiet">${none}</p>`;
