import { cardOf } from "../lib/catalogue.js";
import { html, useState } from "../lib/ui.js";
import { options } from "../lib/words.js";
import { Cards } from "../parts/card.js";
import { Confirm, Modal } from "../parts/modal.js";
import { cautionFor, isEcho, isFinalBuy, isTap } from "./cautions.js";
import { Dock } from "./dock.js";
import { Log, Trash } from "./log.js";
import { PlayArea, Seats } from "./seats.js";
import { Supply } from "./supply.js";

const RESIGNING = { title: "Resign?", text: "You will lose this game.", yes: "Resign" };

/** State that belongs to one decision, and is null again with the next. */
function useStateFor(decision) {
  const [held, hold] = useState(null);
  return [held && held.id === decision?.id ? held.value : null, (value) => hold({ id: decision?.id, value })];
}

const Reading = ({ cards, onClose }) => html`
  <${Modal} title=${cards.length > 1 ? "The kingdom" : cardOf(cards[0]).name} onClose=${onClose}>
    <button type="button" class="close" onClick=${onClose}>Close</button>
    <${Cards} cards=${cards} />
    ${!cardOf(cards[0]).kingdom && html`<p>${cardOf(cards[0]).text}</p>`}
  <//>`;

export function Table({ game, log, busy, refusal, follower, me }) {
  const { board, decision } = game;
  const [armed, setArmed] = useStateFor(decision);
  const [question, setQuestion] = useStateFor(decision);
  const [resigning, setResigning] = useState(false);
  const [reading, setReading] = useState(null);

  function move(wanted) {
    const caution = cautionFor(wanted, game);
    if (caution) setQuestion({ ...caution, onYes: () => follower.move(wanted) });
    else follower.move(wanted);
  }

  function pressPile(card, click) {
    if (isEcho(click) && armed !== card) return;
    if (!decision?.buyable.includes(card)) setReading([card]);
    else if (isTap(click) && isFinalBuy(game) && armed !== card) setArmed(card);
    else move({ type: "buy", card });
  }

  const markOf = (card) => (armed === card ? "Tap again" : decision?.buyable.includes(card) ? "Buy" : undefined);
  const mayResign = game.status === "active" && game.seats[game.my_seat]?.state === "playing";
  const botsAlone = game.seats.every(
    (seat) => seat.kind === "bot" || (seat.name === game.creator && seat.state !== "playing"),
  );
  const mayCancel = game.status === "active" && botsAlone && me?.username === game.creator;
  const resign = () => follower.act(`resign?seat=${game.my_seat}`);
  return html`
    <div class="table" aria-busy=${busy}>
      <h1 class="unseen">Game of ${game.seats.map((seat) => seat.name).join(" and ")}</h1>
      <${Seats} game=${game} log=${log} />
      <${Supply} kingdom=${game.kingdom} ...${board} markOf=${markOf} onPress=${pressPile} />
      <div class="front">
        <${PlayArea} game=${game} board=${board} />
        <${Dock} game=${game} refusal=${refusal} armed=${armed} onMove=${move} onRead=${(card) => setReading([card])}
          onUndo=${() => follower.act("undo", { decision: game.undoable })} />
      </div>
      <div class="side">
        <${Log} log=${log} />
        <${Trash} cards=${board.trash} />
        <div class="row">
          <button type="button" onClick=${() => setReading(game.kingdom)}>Read the cards</button>
          ${mayResign && html`<button type="button" onClick=${() => setResigning(true)}>Resign</button>`}
          ${mayCancel && html`<button type="button" onClick=${() => follower.act("cancel")}>Cancel the game</button>`}
        </div>
        <small>${options(game)} ${game.tag && html`<bdi class="tag">${game.tag}</bdi>`}</small>
      </div>
      ${question && html`<${Confirm} ...${question} onClose=${() => setQuestion(null)} />`}
      ${resigning && mayResign && html`<${Confirm} ...${RESIGNING} onYes=${resign} onClose=${() => setResigning(false)} />`}
      ${reading && html`<${Reading} cards=${reading} onClose=${() => setReading(null)} />`}
    </div>`;
}
