// A finished game on the table again, move by move, with every card face up.

import { get } from "../lib/api.js";
import { useLoad, useTitle } from "../lib/hooks.js";
import { DROPPED_OUT } from "../lib/standing.js";
import { html, useMemo, useState } from "../lib/ui.js";
import { Act, Loaded } from "../parts/forms.js";
import { Layout } from "./board/layout.js";
import { Popup } from "./board/popup.js";
import { InGame, SeatName } from "./context.js";
import { Unavailable } from "./page.js";
import { withRulings } from "./rulings.js";
import { Sentence } from "./story/sentence.js";
import { Analysis } from "./study/analysis.js";
import { Commentary } from "./study/commentary.js";
import { loadFaceUp, playOn, useAnalysis } from "./study/requests.js";

async function loadGame(id, signal) {
  const [game, { moves }, { events, turns, log }] = await Promise.all([
    get(`/games/${id}`, signal),
    get(`/games/${id}/record`, signal),
    loadFaceUp(id, signal),
  ]);
  return { game: withRulings(game, events), moves, turns, events: log };
}

/** The game as it stood at a position, after those moves. */
function gameAt(game, position, movesMade) {
  const faceUp = position.board.seats.map((zones, seat) => ({ ...zones, ...position.seats[seat] }));
  const hasLeft = (seat) => movesMade.some((move) => move.seat === seat && move.type === "resign");
  return {
    ...game,
    board: { ...position.board, seats: faceUp },
    seats: game.seats.map((holder) => (hasLeft(holder.seat) ? holder : { ...holder, state: "playing" })),
    waiting_on: [position.turn.seat],
  };
}

/** A choice is told by what it did, as in "trashes Gold". If it did nothing, the next event is not about it. */
function Caption({ game, move, events }) {
  if (!move) return "The cards are dealt.";
  const who = html`<${SeatName} game=${game} seat=${move.seat} />`;
  if (move.type === "end_turn") return html`${who} ends the turn`;
  // A record has a resignation also where the time ran out, or the organiser ruled a forfeit.
  const { state } = game.seats[move.seat];
  if (move.type === "resign" && state !== "resigned") return html`${who} ${DROPPED_OUT[state]}`;
  if (move.choice?.length === 0) return html`${who} declines`;
  return events.length ? html`<${Sentence} game=${game} event=${events[0]} />` : html`${who} makes a choice`;
}

/** The number of moves shown. It is kept in the address, so a reload or a link leads to the same place. */
function usePlace(gameId, query, last) {
  const [place, setPlace] = useState(Math.min(last, Math.max(0, Number.parseInt(query.get("move"), 10) || 0)));
  function goTo(move) {
    setPlace(move);
    history.replaceState(null, "", `#/games/${gameId}/replay?move=${move}`);
  }
  return [place, goTo];
}

function Stepper({ place, last, turns, goTo }) {
  const button = (sign, label, to) => html`
    <button type="button" aria-label=${label} title=${label} aria-disabled=${to === place} onClick=${() => goTo(to)}>${sign}</button>`;
  return html`
    <div class="stepper">
      ${button("«", "Previous turn", turns.findLast((turn) => turn.move < place)?.move ?? 0)}
      ${button("‹", "Previous move", Math.max(0, place - 1))}
      <input type="range" aria-label="Move" max=${last} value=${place} onInput=${(event) => goTo(Number(event.target.value))} />
      ${button("›", "Next move", Math.min(last, place + 1))}
      ${button("»", "Next turn", turns.find((turn) => turn.move > place)?.move ?? place)}
    </div>`;
}

function ReplayTable({ game, me, moves, events, position, stepper }) {
  const analysis = useAnalysis(game);
  const [showsAnalysis, showAnalysis] = useState(false);
  const then = useMemo(() => gameAt(game, position, moves.slice(0, position.place)), [position]);
  const log = useMemo(() => events.filter(({ seq }) => seq <= position.cursor), [position]);
  const prompt = html`
    <span class="aside">Move ${position.place} of ${moves.length}. </span>
    <${Caption} game=${game} move=${moves[position.place - 1]} events=${position.events} />`;
  const news = html`<${Commentary} game=${game} analysis=${analysis} place=${position.place} />`;
  const tools = html`<button type="button" onClick=${() => showAnalysis(true)}>Analysis</button>`;
  const buttons = html`
    ${me && html`<${Act} disabled=${position.place === moves.length} does=${() => playOn(game, position.place)}>Play on from here<//>`}
    ${stepper}`;
  return html`
    <${InGame} game=${then}>
      <${Layout} game=${then} log=${log} nearSeat=${game.my_seat ?? 0} controls=${{ prompt, news, buttons }}
        back=${html`<a href="#/games/${game.id}" aria-label="Back to the result">Result</a>`} tools=${tools}>
        ${
          showsAnalysis &&
          html`
            <${Popup} title="Analysis" onClose=${() => showAnalysis(false)}>
              <${Analysis} game=${game} me=${me} analysis=${analysis} />
            <//>`
        }
      <//>
    <//>`;
}

function Steps({ game, me, moves, turns, events, query }) {
  const [place, goTo] = usePlace(game.id, query, moves.length);
  const loadPosition = (signal) => get(`/games/${game.id}/position?move=${place}&board=true`, signal);
  const shown = useLoad(async (signal) => ({ place, ...(await loadPosition(signal)) }), [place]);
  const stepper = html`<${Stepper} place=${place} last=${moves.length} turns=${turns} goTo=${goTo} />`;
  const table = (position) => html`
    <${ReplayTable} game=${game} me=${me} moves=${moves} events=${events} position=${position} stepper=${stepper} />`;
  return html`<${Loaded} from=${shown}>${table}<//>`;
}

export function Replay({ id, me, query }) {
  useTitle("Replay");
  const loaded = useLoad((signal) => loadGame(id, signal));
  if (loaded.error) return html`<${Unavailable} error=${loaded.error} />`;
  return html`<${Loaded} from=${loaded}>${(all) => html`<${Steps} ...${all} me=${me} query=${query} />`}<//>`;
}
