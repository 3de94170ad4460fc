// A running game: picks the controls for the moment, and sends what the player decides.

import { html, useLayoutEffect, useState } from "../lib/ui.js";
import { Modal } from "../parts/modal.js";
import { Layout } from "./board/layout.js";
import { Menu } from "./menu.js";
import { cautionFor } from "./moves/cautions.js";
import { ONE_PRESS_AT_A_TIME } from "./moves/clicks.js";
import { usePicks } from "./moves/picks.js";
import { questionControls } from "./moves/question.js";
import { turnControls } from "./moves/turn.js";
import { Undo } from "./moves/undo.js";
import { waitingControls } from "./moves/waiting.js";
import { News } from "./story/news.js";

function Caution({ title, text, yes, betterWay, move, onSend, onClose }) {
  function sender(moves) {
    return () => {
      onClose();
      onSend(moves);
    };
  }
  return html`
    <${Modal} title=${title} onClose=${onClose}>
      <p class="caution">${text}</p>
      <div class="row">
        <button type="button" onClick=${onClose}>Go back</button>
        <button type="button" class=${betterWay ? "" : "primary"} onClick=${sender([move])}>${yes}</button>
        ${betterWay && html`<button type="button" class="primary" onClick=${sender(betterWay.moves)}>${betterWay.label}</button>`}
      </div>
    <//>`;
}

/** What had the focus may have left the table with the last move. The keyboard then goes on from the prompt. */
function useFocusOnPrompt(decision) {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused.disabled || focused.matches("main");
    if (decision && isLost) document.querySelector(".prompt").focus({ preventScroll: true });
  });
}

export function Table({ game, log, step, busy, refusal, follower, playback, me }) {
  const { decision } = game;
  const [picks, setPicks] = usePicks(game);
  const [caution, setCaution] = useState(null);
  useFocusOnPrompt(decision);

  function send(move) {
    if (busy) return;
    const found = cautionFor(move, game);
    if (found) setCaution({ ...found, move, decision: decision.id });
    else follower.move(move);
  }

  /** Stops at a move that is refused, or that brings a question. */
  async function sendInTurn(moves) {
    for (const move of moves) {
      if (!(await follower.move(move)) || follower.value.game.decision?.kind !== "turn") return;
    }
  }

  function controlsNow() {
    const undo = html`<${Undo} key="undo" game=${game} follower=${follower} />`;
    if (decision) {
      const makeControls = decision.kind === "turn" ? turnControls : questionControls;
      return makeControls({ game, log, picks, setPicks, send, undo });
    }
    return waitingControls({ game, step, me, undo, onSkip: () => playback.skip() });
  }

  const news = refusal
    ? html`<p class="news error" role="alert">${refusal.message}</p>`
    : html`<${News} game=${game} log=${log} />`;
  return html`
    <${Layout} game=${game} log=${log} nearSeat=${game.my_seat} controls=${{ ...controlsNow(), news }}
      back=${html`<a href="#/">${me ? "My games" : "Dominion"}</a>`}
      tools=${html`<${Menu} game=${game} me=${me} follower=${follower} />`}
      aria-busy=${busy || Boolean(step)} ...${ONE_PRESS_AT_A_TIME}>
      ${
        caution &&
        caution.decision === decision?.id &&
        html`<${Caution} ...${caution} onSend=${sendInTurn} onClose=${() => setCaution(null)} />`
      }
    <//>`;
}
