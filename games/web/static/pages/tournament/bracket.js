// A knockout as a tree: each match stands between the two that its entrants come from.

import { roundName } from "../../lib/tournaments.js";
import { html, useState } from "../../lib/ui.js";
import { Select } from "../../parts/forms.js";
import { useCurrent } from "./context.js";
import { MarksKey, Match, sidesOf } from "./match.js";

// A larger bracket leaves out its first rounds once they are over, unless they are asked for.
const MOST_ROUNDS_SHOWN = 5;

/** `feeders` are the slots of the round before that lead to this one. `height` counts those of the first round shown. */
function slotFor(match, feeders) {
  const height = feeders.reduce((sum, feeder) => sum + feeder.height, 0) || 1;
  return { match, feeders, height };
}

/**
 * The slots of each round from `first` on, in the order in which they are drawn. Rounds that are still to be paired
 * are there as far as they are certain: the first winner meets the last, but who gets a bye depends on who wins.
 */
function columnsOf(rounds, first) {
  let slots = [];
  for (let round = first; rounds.has(round); round++) {
    const before = slots;
    const feederOf = (entrant) => before.filter(({ match }) => sidesOf(match).includes(entrant));
    slots = rounds.get(round).map((match) => slotFor(match, sidesOf(match).flatMap(feederOf)));
  }
  while (slots.length > 0 && slots.length % 2 === 0) {
    const before = slots;
    slots = before.slice(0, before.length / 2).map((slot, place) => slotFor(null, [slot, before.at(-1 - place)]));
  }
  const columns = [];
  for (; slots.length > 0; slots = slots.flatMap(({ feeders }) => feeders)) columns.unshift(slots);
  return columns;
}

/** The style sheet draws the lines to it, from the middles of its feeders. */
function Slot({ match, feeders, height }) {
  const style = { "--height": height, "--upper": feeders[0]?.height, "--lower": feeders.at(-1)?.height };
  return html`
    <li class="${feeders.length ? "fed" : ""} ${feeders.length === 1 ? "bye" : ""}" style=${style}>
      ${match ? html`<${Match} match=${match} />` : html`<div class="match unpaired">To be decided</div>`}
    </li>`;
}

export function Bracket({ rounds }) {
  const { tournament } = useCurrent();
  const [picked, pick] = useState(null);
  const first = picked ?? Math.max(1, Math.min(tournament.round, tournament.rounds - MOST_ROUNDS_SHOWN + 1));
  const columns = columnsOf(rounds, first);
  const shownRounds = Array.from({ length: tournament.rounds - first + 1 }, (_, index) => first + index);

  function column(round) {
    const slots = columns[round - first];
    return html`
      <div key=${round}>
        <h3>${roundName(tournament, round)}</h3>
        ${
          slots
            ? html`<ol>${slots.map((slot) => html`<${Slot} ...${slot} />`)}</ol>`
            : html`<p class="match unpaired">Not paired yet</p>`
        }
      </div>`;
  }

  const choices = [...rounds.keys()].map((round) => [round, roundName(tournament, round)]);
  const picker = html`<${Select} label="From" choices=${choices} value=${first} onPick=${(round) => pick(Number(round))} />`;
  return html`
    <section class="panel">
      <div class="row spread panel-head"><h2>Bracket</h2>${choices.length > 1 && picker}</div>
      <${MarksKey} />
      <div class="scrolling" role="group" aria-label="Bracket" tabindex="0">
        <div class="bracket">${shownRounds.map(column)}</div>
      </div>
    </section>`;
}
