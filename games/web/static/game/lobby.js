// The page of a game that has no board: it waits for players, or was cancelled or halted without one.

import { insist } from "../lib/api.js";
import { go } from "../lib/router.js";
import { isInvited } from "../lib/standing.js";
import { html } from "../lib/ui.js";
import { options, seatName } from "../lib/words.js";
import { Avatar, SeatMark } from "../parts/avatar.js";
import { Blocking } from "../parts/blocking.js";
import { Cards } from "../parts/card.js";
import { Entrance } from "../parts/entrance.js";
import { Act, Copyable, ErrorNote } from "../parts/forms.js";
import { TournamentLink } from "../parts/tournament-list.js";
import { Decline, Refusals } from "./declining.js";
import { Rulings } from "./rulings.js";

const SEAT_STATES = { open: "Free", invited: "Invited", playing: "Ready" };
const HEADINGS = {
  cancelled: "This game was cancelled",
  halted: "A fault has paused this game until an admin mends it",
};

const hasSeat = (game, state) => game.seats.some((seat) => seat.state === state);
const mayJoin = (game) => (game.my_seat === null ? hasSeat(game, "open") : isInvited(game));

function heading(game, me) {
  if (game.status !== "lobby") return HEADINGS[game.status];
  if (!mayJoin(game) || me?.username === game.creator) return "Waiting for players";
  return `${game.creator} invites you to ${game.rematch_of ? "a rematch" : "play"}`;
}

function Seats({ game }) {
  const row = ({ seat, kind, name, bot, state }) => html`
    <li class="lobby-seat">
      <${Avatar} name=${name} kind=${kind} bot=${bot} />
      <b>${seatName(game, seat)}<${SeatMark} seat=${game.seats[seat]} /></b>
      ${game.status === "lobby" && html`<span class="tag seat-is-${state}">${SEAT_STATES[state]}</span>`}
    </li>`;
  return html`<ul class="ruled">${game.seats.map(row)}</ul>`;
}

function Buttons({ game, me, inviteCode, follower }) {
  async function leave(body = {}) {
    await insist("POST", `/games/${game.id}/leave`, body);
    go("/");
  }
  const join = () => follower.act("join", { invite_code: inviteCode });
  const isCreator = me.username === game.creator;
  const mayLeave = !isCreator && game.my_seat !== null;
  const leaving = isInvited(game)
    ? html`<${Decline} game=${game} leave=${leave} />`
    : html`<${Act} does=${leave}>Give my seat back<//>`;
  return html`
    <div class="row">
      ${mayJoin(game) && html`<button type="button" class="primary" onClick=${join}>Join the game</button>`}
      ${isCreator && html`<button type="button" onClick=${() => follower.act("cancel")}>Cancel the game</button>`}
      ${mayLeave && leaving}
      ${!isCreator && mayJoin(game) && html`<${Blocking} name=${game.creator} onBlock=${() => go("/")} />`}
    </div>`;
}

const InviteLink = ({ game }) => html`
  <section class="panel">
    <h2>Invite a friend</h2>
    <p class="quiet">Whoever has this link can take an open seat.</p>
    <${Copyable} label="Invite link" text="${location.origin}/#/games/${game.id}?invite=${game.invite_code}" />
  </section>`;

function Advice({ game, me }) {
  if (me) return "The game starts when every seat is taken.";
  return hasSeat(game, "open")
    ? "Create an account or sign in, and then you can join."
    : "Is one of these seats yours? Sign in, and then you can join.";
}

export function Lobby({ game, me, inviteCode, follower, refusal }) {
  const isWaiting = game.status === "lobby";
  return html`
    <div class="page lobby">
      <h1>${heading(game, me)}</h1>
      <p class="subtitle">
        ${isWaiting ? html`<${Advice} game=${game} me=${me} />` : html`<a href="#/">Go to the start</a>`}
      </p>
      <div class="side-by-side">
        <section class="panel">
          <h2>Seats</h2>
          <p class="quiet">${options(game)} ${game.tag && html`<bdi class="tag">${game.tag}</bdi>`}</p>
          <${Seats} game=${game} />
          ${isWaiting && me?.username === game.creator && html`<${Refusals} game=${game} />`}
          <${TournamentLink} game=${game} />
          <${Rulings} game=${game} me=${me} follower=${follower} />
          <${ErrorNote} error=${refusal} />
          ${isWaiting && me && html`<${Buttons} game=${game} me=${me} inviteCode=${inviteCode} follower=${follower} />`}
        </section>
        ${isWaiting && !me && html`<${Entrance} first=${hasSeat(game, "invited") ? "in" : "up"} />`}
        ${isWaiting && hasSeat(game, "open") && game.invite_code && html`<${InviteLink} game=${game} />`}
      </div>
      <section class="panel"><h2>The kingdom</h2><${Cards} cards=${game.kingdom} /></section>
    </div>`;
}
