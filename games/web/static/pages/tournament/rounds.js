// Who plays whom, one round at a time.

import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { Loaded, Select } from "../../parts/forms.js";
import { useCurrent } from "./context.js";
import { readMatches } from "./following.js";
import { MarksKey, Match, sidesOf } from "./match.js";
import { Shortened } from "./shortened.js";

const MOST_SHOWN = 24;

function Matches({ matches }) {
  const { roster } = useCurrent();
  const isOwn = (match) => sidesOf(match).some((number) => roster.get(number).isMe);
  const item = (match) => html`<li key=${match.number}><${Match} match=${match} /></li>`;
  return html`
    <${Shortened} items=${matches} most=${MOST_SHOWN} keep=${isOwn} noun="matches">
      ${(shown) => html`<ul class="matches">${shown.map(item)}</ul>`}
    <//>`;
}

function EarlierRound({ round }) {
  const { address } = useCurrent();
  const matches = useLoad((signal) => readMatches(address, { round }, signal));
  return html`<${Loaded} from=${matches}>${(matches) => html`<${Matches} matches=${matches} />`}<//>`;
}

/** It shows the present round, until another is picked. */
export function Rounds({ rounds }) {
  const { tournament } = useCurrent();
  const [picked, pick] = useState(null);
  const round = picked ?? tournament.round;
  const isPresent = (number) => tournament.status === "running" && number === tournament.round;
  const choice = (number) => [number, `Round ${number}${isPresent(number) ? " (now)" : ""}`];
  const choices = Array.from({ length: Math.max(...rounds.keys()) }, (_, index) => choice(index + 1));
  return html`
    <section class="panel">
      <div class="row spread panel-head">
        <h2>Pairings</h2>
        <${Select} label="Show" choices=${choices} value=${round} onPick=${(number) => pick(Number(number))} />
      </div>
      ${tournament.format === "swiss" && html`<${MarksKey} />`}
      ${rounds.has(round) ? html`<${Matches} matches=${rounds.get(round)} />` : html`<${EarlierRound} key=${round} round=${round} />`}
    </section>`;
}
