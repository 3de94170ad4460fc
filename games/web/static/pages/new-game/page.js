import { createGame } from "../../lib/api.js";
import { useTitle } from "../../lib/hooks.js";
import { go } from "../../lib/router.js";
import { html, useState } from "../../lib/ui.js";
import { Form } from "../../parts/forms.js";
import { against, consistent, lastChoices, remember, requestFor } from "./choices.js";
import { KingdomPanel } from "./kingdom.js";
import { PlayersPanel } from "./players.js";

/** The parameter `opponent` names a player to invite. */
export function NewGame({ me, query }) {
  useTitle("New game");
  const opponent = query.get("opponent");
  const [choices, setChoices] = useState(() => (opponent ? against(opponent, lastChoices(me)) : lastChoices(me)));

  function change(changes) {
    const changed = consistent({ ...choices, ...changes });
    setChoices(changed);
    remember(me, changed);
  }

  async function create({ tag }) {
    const game = await createGame({ ...requestFor(choices), tag });
    go(`/games/${game.id}`);
  }

  return html`
    <div class="page wide new-game">
      <h1>New game</h1>
      <${Form} onSend=${create} button="Create the game">
        <div class="columns">
          <${PlayersPanel} choices=${choices} change=${change} />
          <${KingdomPanel} choices=${choices} change=${change} />
        </div>
      <//>
    </div>`;
}
