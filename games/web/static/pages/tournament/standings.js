import { withHalves } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { EntrantName, useCurrent } from "./context.js";
import { Shortened } from "./shortened.js";

const MOST_SHOWN = 16;

const heading = (short, long) => html`
  <th scope="col" title=${long}><span aria-hidden="true">${short}</span><span class="unseen">${long}</span></th>`;

export function Standings() {
  const { tournament, roster } = useCurrent();
  const isKnockout = tournament.format === "knockout";
  const isOwn = ({ entrant }) => roster.get(entrant).isMe;
  const row = (line) => html`
    <tr key=${line.entrant} class=${isOwn(line) ? "own-row" : ""}>
      <td><span class="medal ${tournament.status === "finished" ? `place-${line.rank}` : ""}">${line.rank}</span></td>
      <th scope="row"><${EntrantName} number=${line.entrant} linked /></th>
      <td>${line.wins}</td>
      <td>${line.draws}</td>
      <td>${line.losses}</td>
      <td><b>${withHalves(line.points)}</b></td>
      ${!isKnockout && html`<td class="quiet">${line.sonneborn_berger}</td>`}
    </tr>`;
  const table = (lines) => html`
    <table class="ranking standings">
      <thead>
        <tr>
          ${heading("#", "Rank")}
          <th scope="col">Entrant</th>
          ${heading("W", "Wins")}${heading("D", "Shared wins")}${heading("L", "Losses")}
          <th scope="col">Points</th>
          ${!isKnockout && heading("SB", "Sonneborn-Berger score")}
        </tr>
      </thead>
      <tbody>${lines.map(row)}</tbody>
    </table>`;
  const aboutRanks = isKnockout
    ? "Entrants are ranked by the round that they have reached."
    : "Equal points are ranked by the games between those entrants, and then by SB, which weighs each point by the opponent's total.";
  return html`
    <section class="panel">
      <h2>Standings</h2>
      <${Shortened} items=${tournament.standings} most=${MOST_SHOWN} keep=${isOwn} noun="entrants">${table}<//>
      <p class="footnote">${aboutRanks}</p>
    </section>`;
}
