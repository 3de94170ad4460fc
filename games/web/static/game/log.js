// The log: turn by turn, with effects under their card and clean-up folded away.

import { html, useMemo } from "../lib/ui.js";
import { seatNames } from "../lib/words.js";
import { SeatName, useGame } from "./context.js";
import { isExtraTurn, linesOf, turnsOf } from "./story/outline.js";
import { Sentence } from "./story/sentence.js";
import { CardName, SomeCards } from "./story/words.js";

const TURNS_SHOWN = 150;
const DEEPEST_INDENT = 4;

function drawTurn(game, { start, number, events }) {
  function drawLine({ event, depth, cause }) {
    const named = event.seat !== start?.seat || (depth === 0 && event.type !== "effect");
    return html`
      <p key=${event.seq} class="event-${event.type}" style=${{ "--depth": Math.min(depth, DEEPEST_INDENT) }}>
        <${Sentence} game=${game} event=${event} named=${named} />
        ${cause && html` because of <${CardName} id=${cause} />`}
      </p>`;
  }
  const lines = linesOf(events);
  const cleanUp = lines.filter((line) => line.isCleanUp);
  const folded = html`
    <details key="clean-up"><summary>${start ? "Clean-up" : "The deal"}</summary>${cleanUp.map(drawLine)}</details>`;
  const heading =
    start &&
    html`
      <h3 class="of-seat-${start.seat}">
        ${isExtraTurn(start) ? "Extra turn" : `Turn ${number}`} · <${SeatName} game=${game} seat=${start.seat} />
      </h3>`;
  const hand = start?.hand?.length > 0 && html`<p class="event-hand">Hand: <${SomeCards} cards=${start.hand} /></p>`;
  return html`${heading}${hand}${lines.map((line) => (line.isCleanUp ? line === cleanUp[0] && folded : drawLine(line)))}`;
}

/** A long game has thousands of lines, so a turn is drawn again only when it has changed. */
function Turn({ game, turn }) {
  return useMemo(() => drawTurn(game, turn), [turn.events.at(-1)?.seq, seatNames(game).join()]);
}

export function Log({ log }) {
  const game = useGame();
  const turns = useMemo(() => turnsOf(log).slice(-TURNS_SHOWN), [log]);
  return html`
    <div class="log" role="log" aria-label="Log" tabindex="0">
      <div>${turns.map((turn) => html`<${Turn} key=${turn.start?.seq ?? 0} game=${game} turn=${turn} />`)}</div>
    </div>`;
}
