// A tournament's page.

import { useTitle } from "../../lib/hooks.js";
import { FIRST_PLACE, isMyMove } from "../../lib/standing.js";
import { isOver, progressOf, summaryOf } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { listed, plural } from "../../lib/words.js";
import { DeadEnd } from "../../parts/dead-end.js";
import { Entrance, SignInFirst } from "../../parts/entrance.js";
import { Actions, FEWEST_ENTRANTS } from "./actions.js";
import { Bracket } from "./bracket.js";
import { InTournament, useCurrent } from "./context.js";
import { CrossTable } from "./cross-table.js";
import { Details } from "./details.js";
import { Entrants, InviteLink } from "./entrants.js";
import { InboxWatch, useTournament } from "./following.js";
import { NextMatch, RunningGames } from "./games-now.js";
import { Rounds } from "./rounds.js";
import { Standings } from "./standings.js";

const MOST_WINNERS_NAMED = 4;

function beforeTheStart({ tournament: { organiser, my_state, entrant_count }, me, isOrganiser }) {
  if (!me) return "Create an account or sign in, and then you can join.";
  if (isOrganiser) {
    return entrant_count < FEWEST_ENTRANTS
      ? `You can start it once ${FEWEST_ENTRANTS} entrants are in.`
      : "Start it when everyone is in.";
  }
  if (my_state === "playing") return `You are in. Your games begin when ${organiser} starts it.`;
  const opening = my_state === "invited" ? `${organiser} invites you.` : "You can join.";
  return `${opening} Your games will then start without asking you again.`;
}

function aboutWinners({ tournament, roster }) {
  const winners = tournament.standings
    .filter(({ rank }) => rank === FIRST_PLACE)
    .map(({ entrant }) => roster.get(entrant));
  if (winners.length > MOST_WINNERS_NAMED) return `${plural(winners.length, "entrant")} share the win`;
  if (winners.length > 1) return `${listed(winners.map(({ label }) => label))} share the win`;
  return winners[0].isMe ? "You win" : `${winners[0].label} wins`;
}

function situation(current) {
  const { status, my_state } = current.tournament;
  if (status === "signup") return beforeTheStart(current);
  if (status === "finished") return aboutWinners(current);
  if (status === "cancelled") return "This tournament was cancelled.";
  return my_state === "left" && "You have left this tournament.";
}

function Head({ refresh }) {
  const current = useCurrent();
  const { tournament } = current;
  return html`
    <div class="tournament-head is-${tournament.status}">
      <h1><bdi>${tournament.name}</bdi></h1>
      <p class="quiet">
        <b class="tag">${progressOf(tournament)}</b> ${summaryOf(tournament)} · ${tournament.public ? "public" : "private"}
        ${" "}· by ${tournament.organiser}
      </p>
      <p class="situation" role="status">${situation(current)}</p>
      ${tournament.status === "signup" && html`<${Actions} refresh=${refresh} />`}
    </div>`;
}

function BeforeTheStart() {
  const { tournament, me, isOrganiser } = useCurrent();
  const isOpen = tournament.status === "signup";
  return html`
    <div class="columns">
      <${Entrants} />
      <div class="first-on-phone">
        ${isOpen && !me && html`<${Entrance} />`}
        ${isOpen && isOrganiser && html`<${InviteLink} />`}
        <${Details} />
      </div>
    </div>`;
}

function AfterTheStart({ rounds, games, refresh }) {
  const { tournament, isOrganiser } = useCurrent();
  const { format, status, my_state } = tournament;
  const isPlaying = status === "running" && my_state === "playing";
  return html`
    <div class="columns">
      <${Standings} />
      ${isPlaying ? html`<${NextMatch} games=${games} />` : html`<${Details} />`}
    </div>
    ${format === "round_robin" && html`<${CrossTable} rounds=${rounds} />`}
    <${format === "knockout" ? Bracket : Rounds} rounds=${rounds} />
    <${RunningGames} games=${games} />
    <div class="side-by-side">
      ${isPlaying && html`<${Details} />`}
      ${isOrganiser && html`<${InviteLink} />`}
    </div>
    <${Actions} refresh=${refresh} />`;
}

function Unavailable({ error, inviteCode }) {
  if (error.status !== 401) return html`<${DeadEnd} title="This tournament cannot be shown">${error.message}<//>`;
  return html`
    <${SignInFirst} to="see this tournament">
      ${inviteCode && html`<p class="quiet">Part of this invite link is missing or wrong. Ask for it again.</p>`}
    <//>`;
}

export function TournamentPage({ id, me, query }) {
  const address = { id, inviteCode: query.get("invite") };
  const { value, error, refresh } = useTournament(address, me);
  useTitle(value?.games.some(isMyMove) ? "Your move" : value?.tournament.name);
  if (error) return html`<${Unavailable} error=${error} inviteCode=${address.inviteCode} />`;
  if (!value) return html`<p class="page quiet" role="status">Loading…</p>`;
  const { tournament, rounds, games } = value;
  return html`
    <${InTournament} tournament=${tournament} address=${address} me=${me}>
      <div class="page">
        <${Head} refresh=${refresh} />
        ${tournament.round ? html`<${AfterTheStart} rounds=${rounds} games=${games} refresh=${refresh} />` : html`<${BeforeTheStart} />`}
      </div>
      ${me && !isOver(tournament) && html`<${InboxWatch} id=${id} games=${games} onNews=${refresh} />`}
    <//>`;
}
