// Tournaments as other pages show them: in lists, as invitations, and as the link on one of their games.

import { insist } from "../lib/api.js";
import { go } from "../lib/router.js";
import { progressOf, summaryOf, useTournamentName } from "../lib/tournaments.js";
import { html } from "../lib/ui.js";
import { date } from "../lib/words.js";
import { Blocking } from "./blocking.js";
import { Act } from "./forms.js";

const MY_STATES = { invited: "You are invited", playing: "You are in", left: "You have left" };

export const TournamentName = ({ id }) => html`<bdi>${useTournamentName(id)}</bdi>`;

/** Names the tournament and the round of a game, if it has one. */
export const TournamentLink = ({ game: { tournament } }) =>
  tournament &&
  html`
    <a class="tournament-link" href="#/tournaments/${tournament.id}">
      <${TournamentName} id=${tournament.id} /><span> · round ${tournament.round}</span>
    </a>`;

const Cup = () => html`<span class="cup" aria-hidden="true" />`;

function Row({ tournament, me }) {
  const { id, name, organiser, created_at, my_state } = tournament;
  const myPart = MY_STATES[my_state] ?? (organiser === me?.username && "You organise it");
  return html`
    <li>
      <a class="game-row" href="#/tournaments/${id}">
        <${Cup} />
        <span class="game-title">
          <b><bdi>${name}</bdi></b>
          <small>${date(created_at)} · ${summaryOf(tournament)} · by ${organiser}</small>
        </span>
        <span class="state"><b>${progressOf(tournament)}</b> <small>${myPart}</small></span>
      </a>
    </li>`;
}

/** `none` is the text for an empty list. */
export const TournamentList = ({ tournaments, me, none }) =>
  tournaments.length
    ? html`<ul class="game-list">${tournaments.map((one) => html`<${Row} key=${one.id} tournament=${one} me=${me} />`)}</ul>`
    : html`<p class="empty-list">${none}</p>`;

export const isInvitation = (tournament) => tournament.my_state === "invited";

function Invitation({ tournament, onAnswer }) {
  const { id, name, organiser } = tournament;
  const answer = (action) => insist("POST", `/tournaments/${id}/${action}`, {});
  return html`
    <li class="game-row calling invitation">
      <${Cup} />
      <span class="game-title">
        <a href="#/tournaments/${id}"><b><bdi>${name}</bdi></b></a>
        <small>${organiser} invites you · ${summaryOf(tournament)}</small>
      </span>
      <div class="row">
        <${Act} class="primary" does=${() => answer("join").then(() => go(`/tournaments/${id}`))}>Accept<//>
        <${Act} does=${() => answer("leave").then(onAnswer)}>Decline<//>
        <${Blocking} name=${organiser} onBlock=${onAnswer} />
      </div>
    </li>`;
}

/** Those of the tournaments to which the player is invited. `onAnswer` is called when one has been declined. */
export function TournamentInvitations({ tournaments, onAnswer }) {
  const invitations = tournaments.filter(isInvitation);
  if (!invitations.length) return null;
  return html`
    <ul class="game-list invitations" aria-label="Invitations to tournaments">
      ${invitations.map((one) => html`<${Invitation} key=${one.id} tournament=${one} onAnswer=${onAnswer} />`)}
    </ul>`;
}
