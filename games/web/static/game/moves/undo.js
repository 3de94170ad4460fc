import { html, useState } from "../../lib/ui.js";
import { Popup } from "../board/popup.js";

function whyNot(game) {
  if (game.practice) return "You have no move to take back.";
  return `You can take back only your latest move, and only if it showed you nothing new and nobody has moved since.
    Drawing cards, playing an Attack and ending your turn are final. In a practice game, any move can be taken back.`;
}

/** While there is nothing to take back, pressing it says why. */
export function Undo({ game, follower }) {
  const [explaining, setExplaining] = useState(false);
  const press = () => (game.undoable ? follower.act("undo", { decision: game.undoable }) : setExplaining(true));
  return html`
    <button type="button" class="undo ${game.undoable ? "" : "off"}" onClick=${press}
      title=${game.undoable ? "Take back your last move" : "Nothing can be undone now. Press to see why."}>Undo</button>
    ${explaining && html`<${Popup} title="Nothing to undo" onClose=${() => setExplaining(false)}><p>${whyNot(game)}</p><//>`}`;
}
