import { createGame } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { useTitle } from "../lib/hooks.js";
import { go } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";
import { duration } from "../lib/words.js";
import { Check, Field, Form, Select } from "../parts/forms.js";
import { KingdomPicker, setupOf, USUAL_CARDS } from "./kingdom-picker.js";

const CLOCKS = [60, 300, 3600, 86400, 3 * 86400, 14 * 86400];

/** `kind` is "", "open", "player", or "bot" and a bot's name. */
function Opponent({ number, kind, onPick }) {
  const choices = [
    ...(number > 1 ? [["", "Nobody"]] : []),
    ["open", "A friend, by link"],
    ["player", "A player, by name"],
    ...catalogue.bots.map(({ id }) => [`bot ${id}`, `Bot: ${id}`]),
  ];
  return html`
    <div>
      <${Select} label="Opponent ${number}" choices=${choices} value=${kind} onPick=${onPick} />
      ${kind === "player" && html`<${Field} label="User name of opponent ${number}" name="guest${number}" required />`}
    </div>`;
}

export function NewGame() {
  useTitle("New game");
  const [kinds, setKinds] = useState(["open", "", ""]);
  const [cards, setCards] = useState(USUAL_CARDS);
  const [clock, setClock] = useState("");
  const hasBots = kinds.some((kind) => kind.startsWith("bot"));
  const usualClock = kinds.includes("open") || kinds.includes("player") ? 3 * 86400 : 0;
  const seconds = Number(clock || usualClock);

  async function create(fields) {
    const opponents = kinds.map((choice, index) => {
      const [kind, bot] = choice.split(" ");
      return { kind, name: bot ?? fields[`guest${index + 1}`] };
    });
    const game = await createGame({
      seats: [{ kind: "me" }, ...opponents.filter((seat) => seat.kind)],
      ...setupOf(cards),
      seconds_to_move: seconds,
      rated: "rated" in fields,
      public: "public" in fields,
      tag: fields.tag,
    });
    go(`/games/${game.id}`);
  }

  const opponent = (kind, index) => html`
    <${Opponent} number=${index + 1} kind=${kind} onPick=${(picked) => setKinds(kinds.with(index, picked))} />`;
  const clocks = [[0, "No clock"], ...CLOCKS.map((seconds) => [seconds, duration(seconds)])];
  return html`
    <div class="page">
      <h1>New game</h1>
      <${Form} onSend=${create} button="Create the game">
        <section class="panel">
          <h2>Players</h2>
          <div class="fields">${kinds.map(opponent)}</div>
          <div class="fields">
            <${Select} label="Time for a turn" choices=${clocks} value=${seconds} onPick=${setClock} />
            <${Field} label="Tag" hint="optional" name="tag" maxlength="64" />
          </div>
          <${Check} name="public" label="Public: anyone may watch, or take an open seat" />
          <${Check} name="rated" label="Rated: needs a clock, and no bots" disabled=${hasBots || !seconds} />
        </section>
        <${KingdomPicker} picked=${cards} onChange=${setCards} />
      <//>
    </div>`;
}
