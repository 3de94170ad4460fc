// A line chart of each seat's points over the turns of a finished game.

import { html } from "../lib/ui.js";
import { seatName } from "../lib/words.js";

const MOST_STEPS = 6;
const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
// So that the starting three points do not fill the whole height.
const LOWEST_TOP_SCORE = 5;

/** The round numbers from `low` to `high` that an axis is labelled with. */
function ticks(low, high) {
  const step = ROUND_STEPS.find((step) => (high - low) / step <= MOST_STEPS) ?? ROUND_STEPS.at(-1);
  const [first, last] = [Math.ceil(low / step), Math.floor(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** A seat's score at the deal, after each of its own turns, and at the end. */
function scoresOf(turns, seat) {
  const scores = turns.filter((turn) => turn.seat === null || turn.seat === seat).map((turn) => turn.scores[seat]);
  const final = turns.at(-1).scores[seat];
  return scores.at(-1) === final ? scores : [...scores, final];
}

const LegendEntry = ({ game, seat, scores }) => html`
  <li>
    <svg class="line-sample" aria-hidden="true"><line class="series of-seat-${seat}" x2="100%" y1="50%" y2="50%" /></svg>
    <span>${seatName(game, seat)}<span class="unseen">: ${scores.join(", ")}</span></span>
  </li>`;

/**
 * Positions are in percent, so the chart stretches to any width while its labels keep their size. The lines differ in
 * their dashes as well as their colours, and screen readers get the scores as text.
 */
export function Chart({ game, turns }) {
  const series = game.seats.map(({ seat }) => scoresOf(turns, seat));
  const lastTurn = Math.max(1, ...series.map((scores) => scores.length - 1));
  const [low, high] = [Math.min(0, ...series.flat()), Math.max(LOWEST_TOP_SCORE, ...series.flat())];
  const x = (turn) => (100 * turn) / lastTurn;
  const y = (score) => (100 * (high - score)) / (high - low);

  const scoreTick = (score) => html`
    <line class="chart-rule" x2="100%" y1="${y(score)}%" y2="${y(score)}%" />
    <text y="${y(score)}%" dx="-0.6em" dy="0.35em" text-anchor="end">${score}</text>`;
  const turnTick = (turn) => html`<text x="${x(turn)}%" y="100%" dy="1.4em" text-anchor="middle">${turn}</text>`;
  const line = (scores, seat) => html`
    <polyline class="series of-seat-${seat}" points=${scores.map((score, turn) => `${x(turn)},${y(score)}`).join(" ")} />`;
  return html`
    <div class="chart">
      <svg role="img" aria-label="Points by turn">
        ${ticks(low, high).map(scoreTick)}
        ${ticks(0, lastTurn).map(turnTick)}
        <text x="50%" y="100%" dy="2.8em" text-anchor="middle">Turn</text>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">${series.map(line)}</svg>
      </svg>
    </div>
    <ul class="row legend">
      ${series.map((scores, seat) => html`<${LegendEntry} game=${game} seat=${seat} scores=${scores} />`)}
    </ul>`;
}
