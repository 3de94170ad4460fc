import { get, getAll } from "../lib/api.js";
import { byType, cardIn, cardOf } from "../lib/catalogue.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { html, useState } from "../lib/ui.js";
import { listed, plural, seatName } from "../lib/words.js";
import { Chips, Faces } from "../parts/card.js";
import { Loaded } from "../parts/forms.js";
import { Trash } from "./log.js";
import { Unavailable } from "./page.js";
import { PlayArea } from "./seats.js";
import { Supply } from "./supply.js";

const VERBS = {
  play: "plays",
  buy: "buys",
  choose: "chooses",
  play_treasures: "plays Treasures",
  end_turn: "ends the turn",
  resign: "resigns",
};

function told(game, move) {
  if (!move) return "The cards are dealt.";
  const cards = (move.choice ?? (move.card ? [move.card] : [])).map((id) => cardOf(id).name);
  const what = listed(cards) || (move.choice && "nothing");
  return `${[seatName(game, move.seat), VERBS[move.type] ?? move.type, what].filter(Boolean).join(" ")}.`;
}

const Zones = ({ name, score, hand, deck, discard }) => html`
  <section class="seat open">
    <div class="row spread"><h2>${name}</h2><span class="score">${plural(score, "point")}</span></div>
    <div class="row"><b>Hand</b><${Chips} cards=${hand.toSorted(byType)} none="empty" /></div>
    <div class="row"><b>Deck</b><${Chips} pairs=${deck.map((id) => [id, 1])} none="empty" /></div>
    <div class="row"><b>Discard</b><${Chips} cards=${discard.toSorted(byType)} none="empty" /></div>
  </section>`;

function Stepper({ game, moves, turns }) {
  const [at, setAt] = useState(0);
  const shown = useLoad(
    async (signal) => ({ at, ...(await get(`/games/${game.id}/position?move=${at}`, signal)) }),
    [at],
  );
  const steps = [
    ["« Turn", "Previous turn", turns.findLast((turn) => turn.move < at)?.move ?? 0],
    ["‹ Move", "Previous move", Math.max(0, at - 1)],
    ["Move ›", "Next move", Math.min(moves.length, at + 1)],
    ["Turn »", "Next turn", turns.find((turn) => turn.move > at)?.move ?? at],
  ];
  const step = ([text, label, to]) => html`
    <button type="button" aria-label=${label} aria-disabled=${to === at} onClick=${() => setAt(to)}>${text}</button>`;
  function table(position) {
    const { scores } = turns.findLast((turn) => turn.move <= position.at);
    return html`
      <p class="advice" role="status">Move ${position.at} of ${moves.length}. ${told(game, moves[position.at - 1])}</p>
      ${position.at < moves.length && html`<${PlayArea} game=${game} board=${position} />`}
      <div class="seats">
        ${position.seats.map((zones, seat) => html`<${Zones} name=${seatName(game, seat)} score=${scores[seat]} ...${zones} />`)}
      </div>
      <${Supply} kingdom=${game.kingdom} supply=${position.supply} pile_tokens=${position.pile_tokens} />
      <${Trash} cards=${position.trash} />`;
  }
  return html`
    <div class="page replay">
      <div class="row spread"><h1>Replay</h1><a href="#/games/${game.id}">Back to the result</a></div>
      <div class="row stepper">
        ${steps.map(step)}
        <input type="range" aria-label="Move" max=${moves.length} value=${at}
          onInput=${(event) => setAt(Number(event.target.value))} />
      </div>
      <${Loaded} from=${shown}>${table}<//>
    </div>`;
}

export function Replay({ id }) {
  useTitle("Replay");
  const path = `/games/${id}`;
  const all = useLoad((signal) =>
    Promise.all([get(path, signal), get(`${path}/record`, signal), getAll(`${path}/turns`, signal)]),
  );
  if (all.error) return html`<${Unavailable} error=${all.error} />`;
  const stepper = ([game, { moves }, turns]) => html`
    <${Faces} value=${cardIn({ rules: game.rules })}><${Stepper} game=${game} moves=${moves} turns=${turns} /><//>`;
  return html`<${Loaded} from=${all}>${stepper}<//>`;
}
