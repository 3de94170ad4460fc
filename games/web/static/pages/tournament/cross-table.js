// A round robin's results, with a row and a column for each entrant, in the order of the standings.

import { withHalves } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { EntrantName, useCurrent } from "./context.js";
import { GameMark, MarksKey, sidesOf } from "./match.js";

const pairKey = (numbers) => numbers.toSorted().join();

function Cell({ match, entrant }) {
  if (!match) return html`<td class="same-entrant" />`;
  if (!match.games.length)
    return html`<td><small title="They meet in round ${match.round}">R${match.round}</small></td>`;
  const sides = [sidesOf(match).indexOf(entrant)];
  return html`
    <td><div>${match.games.map((game) => html`<${GameMark} match=${match} game=${game} sides=${sides} />`)}</div></td>`;
}

export function CrossTable({ rounds }) {
  const { tournament, roster } = useCurrent();
  const { standings } = tournament;
  const matches = new Map([...rounds.values()].flat().map((match) => [pairKey(sidesOf(match)), match]));
  const column = ({ entrant }, place) => html`
    <th scope="col" title=${roster.get(entrant).label}>
      ${place + 1}<span class="unseen"> ${roster.get(entrant).label}</span>
    </th>`;
  const row = ({ entrant, points }, place) => html`
    <tr key=${entrant} class=${roster.get(entrant).isMe ? "own-row" : ""}>
      <th scope="row"><div><small>${place + 1}</small><${EntrantName} number=${entrant} /></div></th>
      ${standings.map((other) => html`<${Cell} match=${matches.get(pairKey([entrant, other.entrant]))} entrant=${entrant} />`)}
      <td><b>${withHalves(points)}</b></td>
    </tr>`;
  return html`
    <section class="panel">
      <h2>Cross table</h2>
      <${MarksKey}>${tournament.round < tournament.rounds && "R and a number is the round in which two meet."}<//>
      <div class="scrolling" role="group" aria-label="Cross table" tabindex="0">
        <table class="cross-table">
          <thead><tr><th scope="col">Entrant</th>${standings.map(column)}<th scope="col">Points</th></tr></thead>
          <tbody>${standings.map(row)}</tbody>
        </table>
      </div>
    </section>`;
}
