import { html } from "../lib/ui.js";
import { seatName } from "../lib/words.js";

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM] = [420, 230, 32, 12, 36];

/** Round numbers from `low` to `high`, about five of them. */
function ticks(low, high) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => (high - low) / step <= 6) ?? 1000;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Each seat's score at the deal, after each of its own turns, and at the end. */
function seriesOf(turns, seat) {
  const scores = turns.filter((turn) => turn.seat === null || turn.seat === seat).map((turn) => turn.scores[seat]);
  const final = turns.at(-1).scores[seat];
  return scores.at(-1) === final ? scores : [...scores, final];
}

/** The lines differ in their dashes too, and the figures are there as text. */
export function Chart({ game, turns }) {
  const series = game.seats.map(({ seat }) => seriesOf(turns, seat));
  const last = Math.max(1, ...series.map((scores) => scores.length - 1));
  const [low, high] = [Math.min(0, ...series.flat()), Math.max(5, ...series.flat())];
  const x = (turn) => LEFT + (turn / last) * (WIDTH - LEFT - EDGE);
  const y = (score) => EDGE + ((high - score) / (high - low)) * (HEIGHT - EDGE - BOTTOM);
  const level = (score) => html`
    <line class="grid" x1=${LEFT} x2=${WIDTH - EDGE} y1=${y(score)} y2=${y(score)} />
    <text x=${LEFT - 6} y=${y(score) + 4} text-anchor="end">${score}</text>`;
  const line = (scores, seat) => html`
    <polyline class="series seat-${seat}" points=${scores.map((score, turn) => `${x(turn)},${y(score)}`).join(" ")} />`;
  const key = (scores, seat) => html`
    <li>
      <svg width="36" height="10" aria-hidden="true"><line class="series seat-${seat}" x2="36" y1="5" y2="5" /></svg>
      ${" "}${seatName(game, seat)}<span class="unseen">: ${scores.join(", ")}</span>
    </li>`;
  return html`
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Points by turn">
      ${ticks(low, high).map(level)}
      ${ticks(0, last).map((turn) => html`<text x=${x(turn)} y=${HEIGHT - 20} text-anchor="middle">${turn}</text>`)}
      <text x=${WIDTH / 2} y=${HEIGHT - 3} text-anchor="middle">Turn</text>
      ${series.map(line)}
    </svg>
    <ul class="row legend">${series.map(key)}</ul>`;
}
