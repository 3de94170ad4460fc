import { insist } from "../lib/api.js";
import { go } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { options, seatName } from "../lib/words.js";
import { Cards } from "../parts/card.js";
import { Entrance } from "../parts/entrance.js";
import { Act, Copyable, ErrorNote } from "../parts/forms.js";

const STATES = { open: "free", invited: "invited", playing: "ready" };
const HEADINGS = {
  cancelled: "This game was cancelled",
  halted: "A fault has halted this game until an admin mends it",
};

/** A game without a board. */
export function Lobby({ game, me, inviteCode, follower, refusal }) {
  const waiting = game.status === "lobby";
  const own = game.seats[game.my_seat];
  const hasRoom = game.seats.some((seat) => seat.state === "open");
  const mayJoin = own ? own.state === "invited" : hasRoom;
  const link = `${location.origin}/#/games/${game.id}?invite=${game.invite_code}`;

  async function leave() {
    await insist("POST", `/games/${game.id}/leave`, {});
    go("/");
  }

  const seat = ({ seat, state }) => html`
    <li class="row spread"><b>${seatName(game, seat)}</b><span class="quiet">${waiting && STATES[state]}</span></li>`;
  const join = () => follower.act("join", { invite_code: inviteCode });
  const buttons = html`
    <div class="row">
      ${mayJoin && html`<button type="button" class="primary" onClick=${join}>Join the game</button>`}
      ${
        me?.username === game.creator
          ? html`<button type="button" onClick=${() => follower.act("cancel")}>Cancel the game</button>`
          : own && html`<${Act} does=${leave}>${mayJoin ? "Decline" : "Give my seat back"}<//>`
      }
    </div>`;
  const heading =
    mayJoin && me?.username !== game.creator ? `${game.creator} invites you to play` : "Waiting for players";
  return html`
    <div class="page">
      <h1>${HEADINGS[game.status] ?? heading}</h1>
      <div class="columns even">
        <section class="panel">
          <h2>Seats</h2>
          <p class="quiet">${options(game)} ${game.tag && html`<bdi class="tag">${game.tag}</bdi>`}</p>
          <ul class="ruled">${game.seats.map(seat)}</ul>
          <${ErrorNote} error=${refusal} />
          ${waiting && me && buttons}
        </section>
        ${waiting && !me && mayJoin && html`<${Entrance} />`}
        ${
          waiting &&
          hasRoom &&
          game.invite_code &&
          html`
            <section class="panel">
              <h2>Invite a friend</h2>
              <${Copyable} label="Invite link" text=${link} />
              <p class="quiet">The game starts when every seat is taken.</p>
            </section>`
        }
      </div>
      <section class="panel"><h2>The kingdom</h2><${Cards} cards=${game.kingdom} /></section>
    </div>`;
}
