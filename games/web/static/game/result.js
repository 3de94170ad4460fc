// The page of a finished game.

import { download, getAll } from "../lib/api.js";
import { byCost, byType, cardOf } from "../lib/catalogue.js";
import { useLoad } from "../lib/hooks.js";
import { DROPPED_OUT, outcome } from "../lib/standing.js";
import { html, useState } from "../lib/ui.js";
import { hasProfile, options, plural, seatName, signed } from "../lib/words.js";
import { SeatMark } from "../parts/avatar.js";
import { Chips } from "../parts/card.js";
import { Act, Check, ErrorNote, Loaded } from "../parts/forms.js";
import { TournamentLink } from "../parts/tournament-list.js";
import { PointsChart } from "./chart.js";
import { Log } from "./log.js";
import { Rematch } from "./rematch.js";
import { Analysis } from "./study/analysis.js";
import { loadFaceUp, useAnalysis } from "./study/requests.js";
import { byRank, explanations, whyItEnded } from "./verdict.js";

function PlayerName({ game, seat }) {
  const holder = game.seats[seat];
  if (!hasProfile(holder)) return seatName(game, seat);
  return html`<a href="#/players/${holder.name}">${seatName(game, seat)}</a><${SeatMark} seat=${holder} />`;
}

function Standing({ game, seat, rank, score, turns, points, rating_change }) {
  const facts = [
    plural(turns, "turn"),
    DROPPED_OUT[game.seats[seat].state],
    rating_change !== null && `rating ${rating_change === 0 ? "unchanged" : signed(rating_change)}`,
  ];
  const pointsFrom = (id) => `${cardOf(id).name} ${signed(points[id])}`;
  const deck = Object.entries(game.board?.seats[seat].owned ?? {}).sort(([one], [other]) => byType(one, other));
  return html`
    <li class="standing of-seat-${seat}">
      <span class="medal place-${rank}"><span class="unseen">Place </span>${rank}</span>
      <div>
        <h3><${PlayerName} game=${game} seat=${seat} /></h3>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </div>
      <span class="score">${plural(score, "point")}</span>
      <div class="standing-cards">
        <p>${Object.keys(points).sort(byCost).reverse().map(pointsFrom).join(", ")}</p>
        <${Chips} pairs=${deck} />
      </div>
    </li>`;
}

function Story({ game, log }) {
  const [showsHands, showHands] = useState(false);
  const faceUp = useLoad(async (signal) => showsHands && (await loadFaceUp(game.id, signal)), [showsHands]);
  return html`
    <section class="panel">
      <div class="row spread panel-head">
        <h2>How it went</h2>
        <${Check} label="Show every hand" checked=${showsHands} onChange=${(event) => showHands(event.target.checked)} />
      </div>
      <${ErrorNote} error=${faceUp.error} />
      <${Log} key=${Boolean(faceUp.value)} log=${faceUp.value ? faceUp.value.log : log} />
    </section>`;
}

export function Result({ game, log, me }) {
  const path = `/games/${game.id}`;
  const turns = useLoad((signal) => getAll(`${path}/turns`, signal));
  const analysis = useAnalysis(game);
  const wasPlayedHere = game.seats[0].kind !== "recorded";
  const tookPart = me && wasPlayedHere && (game.my_seat !== null || (me.username === game.creator && !game.tournament));
  return html`
    <div class="page result">
      <div class="result-head">
        <${TournamentLink} game=${game} />
        <h1>${outcome(game)}</h1>
        <p class="subtitle">${whyItEnded(game)}</p>
        ${explanations(game).map((sentence) => html`<p class="explanation">${sentence}</p>`)}
        <div class="row">
          ${tookPart && html`<${Rematch} game=${game} />`}
          <a class="button" href="#${path}/replay">Replay</a>
          <${Act} does=${() => download(`${path}/record`, `dominion-${game.id}.json`)}>Download the record<//>
        </div>
      </div>
      <div class="side-by-side">
        <section class="panel">
          <h2>Result</h2>
          <ol>${byRank(game).map((result) => html`<${Standing} game=${game} ...${result} />`)}</ol>
        </section>
        <section class="panel chart-panel">
          <h2>Points by turn</h2>
          <${Loaded} from=${turns}>${(turns) => html`<${PointsChart} game=${game} turns=${turns} />`}<//>
        </section>
      </div>
      <section class="panel"><h2>Analysis</h2><${Analysis} game=${game} me=${me} analysis=${analysis} /></section>
      <${Story} game=${game} log=${log} />
      <p class="small-print">${options(game)} ${game.tag && html`<bdi class="tag">${game.tag}</bdi>`}</p>
    </div>`;
}
