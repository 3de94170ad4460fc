// What the analysis says about one place in a replay.

import { html } from "../../lib/ui.js";
import { SeatName } from "../context.js";
import { joined } from "../story/words.js";
import { percent, Remark } from "./analysis.js";

/** A verdict on the move that comes next or has just been made. Otherwise, the chances after the last whole turn. */
export function Commentary({ game, analysis, place }) {
  if (analysis.status !== "done") return null;
  const verdict = analysis.verdicts.findLast(({ move }) => move === place || move === place - 1);
  if (verdict) return html`<p class="news"><${Remark} game=${game} verdict=${verdict} /></p>`;
  const chances = analysis.turns.findLast((turn) => turn.move <= place)?.win_chances;
  const ofSeat = (chance, seat) => html`<${SeatName} game=${game} seat=${seat} /> ${percent(chance)}`;
  return chances && html`<p class="news">Chances to win: ${joined(chances.map(ofSeat))}</p>`;
}
