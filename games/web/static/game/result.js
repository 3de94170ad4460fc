import { download, getAll } from "../lib/api.js";
import { byCost, cardOf } from "../lib/catalogue.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { options, plural, seatName, signed } from "../lib/words.js";
import { Chips } from "../parts/card.js";
import { Act, Loaded } from "../parts/forms.js";
import { outcome } from "../parts/game-list.js";
import { Chart } from "./chart.js";
import { Log } from "./log.js";
import { Rematch } from "./rematch.js";
import { ownedBy } from "./seats.js";

const ENDS = {
  provinces: "The Provinces ran out.",
  colonies: "The Colonies ran out.",
  piles: "Enough piles ran out.",
  turn_limit: "The game reached its limit of turns.",
  resignation: "Nobody was left to play against.",
};
const GONE = { resigned: "Resigned", timed_out: "Ran out of time" };

function Standing({ game, seat, rank, score, turns, points, rating_change }) {
  const [{ kind, name, state }, shown] = [game.seats[seat], seatName(game, seat)];
  const sources = Object.keys(points).sort(byCost).reverse();
  const facts = [GONE[state], plural(turns, "turn"), rating_change !== null && `rating ${signed(rating_change)}`];
  return html`
    <li class="standing">
      <div class="row spread">
        <h3>${rank}. ${kind === "player" && !name.startsWith("[") ? html`<a href="#/players/${name}">${shown}</a>` : shown}</h3>
        <span class="score">${plural(score, "point")}</span>
      </div>
      <p>${sources.map((id) => `${cardOf(id).name} ${signed(points[id])}`).join(", ")}</p>
      <p class="quiet">${facts.filter(Boolean).join(" · ")}</p>
      ${game.board && html`<${Chips} pairs=${ownedBy(game.board.seats[seat])} />`}
    </li>`;
}

export function Result({ game, log, me }) {
  const path = `/games/${game.id}`;
  const turns = useLoad((signal) => getAll(`${path}/turns`, signal));
  const ranked = game.result.seats.toSorted((one, other) => one.rank - other.rank);
  return html`
    <div class="page result">
      <h1>${outcome(game)}</h1>
      <p class="quiet">${ENDS[game.result.end]} ${options(game)}</p>
      <div class="row">
        ${(game.my_seat !== null || me?.username === game.creator) && html`<${Rematch} game=${game} />`}
        <a class="button" href="#${path}/replay">Replay</a>
        <${Act} does=${() => download(`${path}/record`, `dominion-${game.id}.json`)}>Download the record<//>
      </div>
      <div class="columns even">
        <section class="panel">
          <h2>Result</h2>
          <ol>${ranked.map((seat) => html`<${Standing} game=${game} ...${seat} />`)}</ol>
        </section>
        <section class="panel">
          <h2>Points by turn</h2>
          <${Loaded} from=${turns}>${(turns) => html`<${Chart} game=${game} turns=${turns} />`}<//>
        </section>
      </div>
      <${Log} log=${log} />
    </div>`;
}
