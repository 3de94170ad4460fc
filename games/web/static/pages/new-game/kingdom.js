// The half of the new-game form that is about the cards: sets, edition, presets and Colonies.

import { cardIn, cardOf, catalogue } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { listed, title } from "../../lib/words.js";
import { Faces } from "../../parts/card.js";
import { Check, Select } from "../../parts/forms.js";
import { CardPicker } from "./card-picker.js";
import { OWN_CHOICE, RANDOM } from "./choices.js";

const EDITIONS = [
  [2, "Second"],
  [1, "First"],
];
const COLONIES = [
  ["by chance", "By chance, with Prosperity"],
  ["yes", "Yes"],
  ["no", "No"],
];

/** The presets that need no other sets or edition, grouped by their sets. Those of a single set come first. */
function presetGroups({ sets, edition }) {
  const fitting = catalogue.presets
    .filter((preset) => preset.edition === edition && preset.sets.every((set) => sets.includes(set)))
    .toSorted((one, other) => one.sets.length - other.sets.length);
  const groups = Map.groupBy(fitting, (preset) => listed(preset.sets.map(title)));
  return [...groups].map(([group, presets]) => ({ group, choices: presets.map(({ id, name }) => [id, name]) }));
}

export function KingdomPanel({ choices, change, error }) {
  const { sets, edition, colonies, source, kingdom } = choices;
  const presetCalled = (id) => catalogue.presets.find((preset) => preset.id === id);

  function pickSource(source) {
    change({ source, kingdom: source === RANDOM ? [] : (presetCalled(source)?.kingdom ?? kingdom) });
  }

  /** A preset that has lost a card, or belongs to the other edition, is the player's own choice from then on. */
  function narrowDown(changes, mayStay) {
    const staying = kingdom.filter((id) => mayStay(cardOf(id)));
    const isIntact = source === RANDOM || (staying.length === kingdom.length && !changes.edition);
    change({ ...changes, kingdom: staying, source: isIntact ? source : OWN_CHOICE });
  }

  function toggleSet(set) {
    if (sets.includes(set)) narrowDown({ sets: sets.filter((other) => other !== set) }, (card) => card.set !== set);
    else change({ sets: [...sets, set] });
  }

  function pickEdition(value) {
    const edition = Number(value);
    narrowDown({ edition }, (card) => card.editions.includes(edition));
  }

  const isLastSet = (set) => sets.length === 1 && sets.includes(set);
  const setBox = (set) => html`
    <${Check} label=${title(set)} checked=${sets.includes(set)} disabled=${isLastSet(set)} onInput=${() => toggleSet(set)} />`;
  const sources = [[RANDOM, "Ten at random"], [OWN_CHOICE, "My own choice"], ...presetGroups(choices)];
  return html`
    <section class="panel">
      <h2>Cards</h2>
      <fieldset class="set-boxes"><legend>Sets</legend>${catalogue.sets.map(setBox)}</fieldset>
      <div class="fields">
        <${Select} label="Kingdom" choices=${sources} value=${source} error=${error} onPick=${pickSource} />
        <${Select} label="Edition" choices=${EDITIONS} value=${edition} onPick=${pickEdition} />
        <${Select} label="Platinum and Colony" choices=${COLONIES} value=${colonies}
          onPick=${(colonies) => change({ colonies })} />
      </div>
      <${Faces} value=${cardIn({ rules: { edition } })}><${CardPicker} choices=${choices} change=${change} /><//>
    </section>`;
}
