import { byCost, cardOf, catalogue } from "../lib/catalogue.js";
import { html, useState } from "../lib/ui.js";
import { Card, Cards } from "../parts/card.js";
import { Select } from "../parts/forms.js";

const SIZE = 10;
const [RANDOM, OWN] = ["", "own choice"];

export function KingdomPicker({ edition, kingdom, onChange }) {
  const [source, setSource] = useState(RANDOM);
  const inEdition = (edition) => (id) => cardOf(id).kingdom && cardOf(id).editions.includes(edition);

  function pickSource(picked) {
    const preset = catalogue.presets.find(({ id }) => id === picked);
    setSource(picked);
    onChange({ edition: preset?.edition ?? edition, kingdom: preset?.kingdom ?? (picked === OWN ? kingdom : []) });
  }

  function pickEdition(picked) {
    onChange({ edition: Number(picked), kingdom: kingdom.filter(inEdition(Number(picked))) });
    if (source !== RANDOM) setSource(OWN);
  }

  function choice(id) {
    const chosen = kingdom.includes(id);
    const toggle = () =>
      onChange({ edition, kingdom: chosen ? kingdom.filter((card) => card !== id) : [...kingdom, id] });
    return html`
      <${Card} key=${id} id=${id} aria-pressed=${chosen} mark=${chosen ? "Chosen" : undefined}
        disabled=${!chosen && kingdom.length === SIZE} onClick=${toggle} />`;
  }

  const presets = catalogue.presets.map(({ id, name }) => [id, name]);
  return html`
    <section class="panel">
      <h2>Cards</h2>
      <div class="fields">
        <${Select} label="Kingdom" value=${source} onPick=${pickSource}
          choices=${[[RANDOM, "Ten at random"], [OWN, "My own choice"], ...presets]} />
        <${Select} label="Edition" value=${edition} onPick=${pickEdition} choices=${[[1, "First"], [2, "Second"]]} />
      </div>
      ${
        source === OWN
          ? html`
            <p role="status">${kingdom.length} of ${SIZE} chosen. ${kingdom.length < SIZE && "The rest will be random."}</p>
            <div class="cards readable">${[...catalogue.cards.keys()].filter(inEdition(edition)).sort(byCost).map(choice)}</div>`
          : html`<${Cards} cards=${kingdom} />`
      }
    </section>`;
}
