// Line charts over the turns of a finished game, with a line for each seat.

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

const LegendEntry = ({ game, seat, text }) => html`
  <li>
    <svg class="line-sample" aria-hidden="true"><line class="series of-seat-${seat}" x2="100%" y1="50%" y2="50%" /></svg>
    <span>${seatName(game, seat)}<span class="unseen">: ${text}</span></span>
  </li>`;

/**
 * `series` has a list of values for each seat, with `perTurn` values for each turn after the first.
 *
 * Positions are in percent, so the chart stretches to any width while its labels keep their size. The lines differ in
 * their dashes as well as their colours, and screen readers get the values as text.
 */
function Chart({ game, label, series, low, high, unit = "", perTurn = 1 }) {
  const lastTurn = Math.max(1, ...series.map((values) => (values.length - 1) / perTurn));
  const x = (turn) => (100 * turn) / lastTurn;
  const y = (value) => (100 * (high - value)) / (high - low);

  const valueTick = (value) => html`
    <line class="chart-rule" x2="100%" y1="${y(value)}%" y2="${y(value)}%" />
    <text y="${y(value)}%" dx="-0.5em" dy="0.35em" text-anchor="end">${value}${unit}</text>`;
  const turnTick = (turn) => html`<text x="${x(turn)}%" y="100%" dy="1.4em" text-anchor="middle">${turn}</text>`;
  const point = (value, index) => `${x(index / perTurn)},${y(value)}`;
  const line = (values, seat) =>
    html`<polyline class="series of-seat-${seat}" points=${values.map(point).join(" ")} />`;
  const asText = (values) => values.map((value) => `${value}${unit}`).join(", ");
  return html`
    <div class="chart">
      <svg role="img" aria-label=${label}>
        ${ticks(low, high).map(valueTick)}
        ${ticks(0, lastTurn).map(turnTick)}
        <text x="50%" y="100%" dy="2.8em" text-anchor="middle">Turn</text>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">${series.map(line)}</svg>
      </svg>
    </div>
    <ul class="row legend">
      ${series.map((values, seat) => html`<${LegendEntry} game=${game} seat=${seat} text=${asText(values)} />`)}
    </ul>`;
}

export function PointsChart({ game, turns }) {
  const series = game.seats.map(({ seat }) => scoresOf(turns, seat));
  const [low, high] = [Math.min(0, ...series.flat()), Math.max(LOWEST_TOP_SCORE, ...series.flat())];
  return html`<${Chart} game=${game} label="Points by turn" series=${series} low=${low} high=${high} />`;
}

/** `turns` are those of an analysis. It has no estimate for the start, so the first one stands in for that. */
export function ChancesChart({ game, turns }) {
  const percents = (seat) => [turns[0], ...turns].map((turn) => Math.round(100 * turn.win_chances[seat]));
  return html`
    <${Chart} game=${game} label="Chances to win by turn" series=${game.seats.map(({ seat }) => percents(seat))}
      low=${0} high=${100} unit="%" perTurn=${game.seats.length} />`;
}
