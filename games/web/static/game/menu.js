// What a running game offers beside its moves: the speed of the playback, resigning, cancelling, and rulings.

import { myState } from "../lib/standing.js";
import { html, useState } from "../lib/ui.js";
import { options } from "../lib/words.js";
import { Select } from "../parts/forms.js";
import { Confirm } from "../parts/modal.js";
import { Popup } from "./board/popup.js";
import { MoreTime, Rulings } from "./rulings.js";
import { chooseSpeed, chosenSpeed } from "./story/playback.js";

const SPEED_CHOICES = [
  ["normal", "Step by step"],
  ["fast", "Quickly"],
  ["off", "Only in the log"],
];

const RESIGNING = { title: "Resign?", text: "You will lose this game.", yes: "Resign" };

/** The creator may end a game in which only bots still play, unless it is a tournament's. */
function mayCancel(game, me) {
  const isPlayedByBots = game.seats.every(
    (seat) => seat.kind === "bot" || (seat.name === game.creator && seat.state !== "playing"),
  );
  return game.status === "active" && !game.tournament && isPlayedByBots && me?.username === game.creator;
}

export function Menu({ game, me, follower }) {
  const [popup, setPopup] = useState(null);
  const close = () => setPopup(null);
  const mayResign = game.status === "active" && myState(game) === "playing";
  const resign = () => follower.act(`resign?seat=${game.my_seat}`);
  return html`
    <button type="button" onClick=${() => setPopup("options")}>Options</button>
    ${mayResign && html`<button type="button" onClick=${() => setPopup("resign")}>Resign</button>`}
    ${popup === "resign" && mayResign && html`<${Confirm} ...${RESIGNING} onYes=${resign} onClose=${close} />`}
    ${
      popup === "options" &&
      html`
        <${Popup} title="Options" onClose=${close}>
          <p>${options(game)} ${game.tag && html`<bdi class="tag">${game.tag}</bdi>`}</p>
          <${Select} label="Show the other players' turns" choices=${SPEED_CHOICES} value=${chosenSpeed()} onPick=${chooseSpeed} />
          <p class="quiet">To read a card, rest the mouse on it, right-click it, or hold your finger on it.</p>
          <${MoreTime} game=${game} me=${me} />
          <${Rulings} game=${game} me=${me} follower=${follower} onRuling=${close} />
          ${mayCancel(game, me) && html`<button type="button" onClick=${() => follower.act("cancel")}>Cancel the game</button>`}
        <//>`
    }`;
}
