import { byCost, cardIn, cardOf, catalogue } from "../lib/catalogue.js";
import { html, useState } from "../lib/ui.js";
import { title } from "../lib/words.js";
import { Card, Cards, Faces } from "../parts/card.js";
import { Check, Select } from "../parts/forms.js";

const SIZE = 10;
const [RANDOM, OWN] = ["", "own choice"];
const COLONIES = [
  ["", "By chance, with Prosperity"],
  ["yes", "Yes"],
  ["no", "No"],
];

export const USUAL_CARDS = { sets: ["base"], edition: 1, colonies: "", kingdom: [] };

/** What has been picked, as fields of a new game. */
export const setupOf = ({ sets, edition, colonies, kingdom }) => ({
  sets,
  kingdom,
  rules: { edition, colonies: colonies ? colonies === "yes" : undefined },
});

function poolOf({ sets, edition }) {
  const fits = (card) => card.kingdom && sets.includes(card.set) && card.editions.includes(edition);
  return [...catalogue.cards.keys()].filter((id) => fits(cardOf(id))).sort(byCost);
}

export function KingdomPicker({ picked, onChange }) {
  const { sets, edition, colonies, kingdom } = picked;
  const [source, setSource] = useState(RANDOM);
  const change = (changes) => onChange({ ...picked, ...changes });

  function pickSource(source) {
    const preset = catalogue.presets.find(({ id }) => id === source);
    setSource(source);
    change({ edition: preset?.edition ?? edition, kingdom: preset?.kingdom ?? (source === OWN ? kingdom : []) });
  }

  function changePool(changes) {
    const pool = poolOf({ ...picked, ...changes });
    change({ ...changes, kingdom: kingdom.filter((id) => pool.includes(id)) });
    if (source !== RANDOM) setSource(OWN);
  }

  const set = (id) => html`
    <${Check} label=${title(id)} checked=${sets.includes(id)} disabled=${sets.length === 1 && sets.includes(id)}
      onChange=${() => changePool({ sets: toggled(sets, id) })} />`;

  function choice(id) {
    const chosen = kingdom.includes(id);
    return html`
      <${Card} key=${id} id=${id} aria-pressed=${chosen} mark=${chosen ? "Chosen" : undefined}
        disabled=${!chosen && kingdom.length === SIZE} onClick=${() => change({ kingdom: toggled(kingdom, id) })} />`;
  }

  const presets = catalogue.presets.filter((preset) => preset.sets.every((id) => sets.includes(id)));
  return html`
    <section class="panel">
      <h2>Cards</h2>
      <fieldset class="row"><legend>Sets</legend>${catalogue.sets.map(set)}</fieldset>
      <div class="fields">
        <${Select} label="Kingdom" value=${source} onPick=${pickSource}
          choices=${[[RANDOM, "Ten at random"], [OWN, "My own choice"], ...presets.map(({ id, name }) => [id, name])]} />
        <${Select} label="Edition" value=${edition} onPick=${(number) => changePool({ edition: Number(number) })}
          choices=${[[1, "First"], [2, "Second"]]} />
        <${Select} label="Platinum and Colony" value=${colonies} onPick=${(colonies) => change({ colonies })}
          choices=${COLONIES} />
      </div>
      <${Faces} value=${cardIn({ rules: { edition } })}>
        ${
          source === OWN
            ? html`
              <p role="status">${kingdom.length} of ${SIZE} chosen. ${kingdom.length < SIZE && "The rest will be random."}</p>
              <div class="cards readable">${poolOf(picked).map(choice)}</div>`
            : html`<${Cards} cards=${kingdom} />`
        }
      <//>
    </section>`;
}

const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
