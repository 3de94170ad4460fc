// The expert's analysis of a finished game, for its result page and its replay.

import { catalogue } from "../../lib/catalogue.js";
import { html, useState } from "../../lib/ui.js";
import { title } from "../../lib/words.js";
import { Act, ErrorNote } from "../../parts/forms.js";
import { ChancesChart } from "../chart.js";
import { SeatName } from "../context.js";
import { CardName, joined, SomeCards } from "../story/words.js";
import { playOn } from "./requests.js";

const VERDICTS_AT_FIRST = 5;

export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** A move in words that fit after "chose to". */
function MoveInWords({ move }) {
  if (move.type === "end_turn") return "end the turn";
  if (move.type === "play_treasures") return "play the Treasures";
  if (move.card) return html`${move.type} <${SomeCards} cards=${[move.card]} />`;
  const option = (id) => (catalogue.cards.has(id) ? html`<${CardName} id=${id} />` : `“${title(id)}”`);
  return html`pick ${move.choice.length ? joined(move.choice.map(option)) : "nothing"}`;
}

export const Remark = ({ game, verdict }) => html`
  <span class="tag verdict-${verdict.label}">${title(verdict.label)}</span>
  ${" "}<${SeatName} game=${game} seat=${verdict.seat} /> chose to <${MoveInWords} move=${verdict.made} />.
  ${" "}It was better to <${MoveInWords} move=${verdict.best} />, by ${percent(verdict.loss)}.`;

/** Each turn gets its `number` among its own seat's turns. */
function numbered(turns) {
  const counts = {};
  return turns.map((turn) => {
    counts[turn.seat] = (counts[turn.seat] ?? 0) + 1;
    return { ...turn, number: counts[turn.seat] };
  });
}

function Verdicts({ game, me, analysis, turns }) {
  const [showsAll, showAll] = useState(false);
  const costliest = analysis.verdicts.toSorted((one, other) => other.loss - one.loss);
  const shown = showsAll ? costliest : costliest.slice(0, VERDICTS_AT_FIRST);
  const item = (verdict) => html`
    <li key=${verdict.move}>
      <p><${Remark} game=${game} verdict=${verdict} /></p>
      <div class="row">
        <a href="#/games/${game.id}/replay?move=${verdict.move}">
          See turn ${turns.find((turn) => turn.move > verdict.move)?.number}
        </a>
        ${me && html`<${Act} does=${() => playOn(game, verdict.move, verdict.seat)}>Play on from here<//>`}
      </div>
    </li>`;
  return html`
    <h3>The decisions that cost most</h3>
    ${shown.length ? html`<ol class="verdicts">${shown.map(item)}</ol>` : html`<p class="quiet">The expert has found none.</p>`}
    ${shown.length < costliest.length && html`<button type="button" onClick=${() => showAll(true)}>Show all ${costliest.length}</button>`}
    ${!analysis.complete && html`<p class="quiet">The game is too long for every decision to be judged.</p>`}`;
}

function TurnTable({ game, turns }) {
  const row = (turn) => html`
    <tr>
      <td><a href="#/games/${game.id}/replay?move=${turn.move}">${turn.number}</a></td>
      <td><${SeatName} game=${game} seat=${turn.seat} /></td>
      <td>${turn.coins}</td>
      <td>
        <${SomeCards} cards=${turn.gained} />
        ${turn.trashed.length > 0 && html` <span class="quiet">(trashed <${SomeCards} cards=${turn.trashed} />)</span>`}
      </td>
      <td>${percent(turn.win_chances[turn.seat])}</td>
    </tr>`;
  return html`
    <details class="turn-table">
      <summary>Coins and gains, turn by turn</summary>
      <table>
        <thead><tr>${["Turn", "Player", "Coins", "Gained", "Chance"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${turns.map(row)}</tbody>
      </table>
    </details>`;
}

function Offer({ me, analysis }) {
  const text =
    analysis.status === "failed"
      ? "The analysis has failed."
      : "The expert can go through this game, and show who was winning and which decisions cost most.";
  return html`
    <p>${text}</p>
    ${me ? html`<${Act} class="primary" does=${analysis.ask}>Analyse the game<//>` : html`<a href="#/sign-in">Sign in to ask for it</a>`}`;
}

/** `analysis` is what `useAnalysis` returns. */
export function Analysis({ game, me, analysis }) {
  if (analysis.error) return html`<${ErrorNote} error=${analysis.error} />`;
  if (analysis.status === "loading") return html`<p class="quiet" role="status">Loading…</p>`;
  if (analysis.status === "waiting")
    return html`<p class="quiet" role="status">The expert is going through the game…</p>`;
  if (analysis.status !== "done") return html`<${Offer} me=${me} analysis=${analysis} />`;
  if (analysis.turns.length === 0) return html`<p class="quiet">No turn was played.</p>`;
  const turns = numbered(analysis.turns);
  return html`
    <div class="analysis">
      <div class="chart-panel"><h3>Chances to win</h3><${ChancesChart} game=${game} turns=${turns} /></div>
      <div><${Verdicts} game=${game} me=${me} analysis=${analysis} turns=${turns} /></div>
      <${TurnTable} game=${game} turns=${turns} />
    </div>`;
}
