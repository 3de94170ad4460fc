// The half of the new-game form that is about who plays, and how.

import { catalogue } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { Check, Field, Select } from "../../parts/forms.js";
import { clockOf, NOBODY, whyNotPractice, whyNotRated } from "./choices.js";
import { ClockFields } from "./clock.js";

const LONGEST_TAG = 64;

/** In the list, a bot's value is "bot:" and its name. Any other's is its kind. */
function Opponent({ number, opponent, onChange }) {
  const { kind, name } = opponent;
  const choices = [
    ...(number > 1 ? [[NOBODY.kind, "Nobody"]] : []),
    ["open", "A friend, by link"],
    ["player", "A player, by name"],
    { group: "Bots", choices: catalogue.bots.map(({ id }) => [`bot:${id}`, `Bot: ${id.replaceAll("_", " ")}`]) },
  ];

  function pick(value) {
    const [kind, name = ""] = value.split(":");
    onChange({ kind, name });
  }

  const bot = kind === "bot" && catalogue.bots.find(({ id }) => id === name);
  const nameField = html`
    <${Field} label="User name of opponent ${number}" value=${name} required autocapitalize="none" spellcheck=${false}
      onInput=${(event) => onChange({ kind, name: event.target.value })} />`;
  return html`
    <${Select} label="Opponent ${number}" hint=${bot?.description} choices=${choices}
      value=${bot ? `bot:${name}` : kind} onPick=${pick} />
    ${kind === "player" && nameField}`;
}

export function PlayersPanel({ choices, change }) {
  const { opponents } = choices;
  const opponent = (opponent, index) => html`
    <${Opponent} number=${index + 1} opponent=${opponent}
      onChange=${(changed) => change({ opponents: opponents.with(index, changed) })} />`;
  const option = (name, label, meaning, whyNot = null) => html`
    <${Check} label=${label} hint=${whyNot ?? meaning} checked=${choices[name]} disabled=${whyNot !== null}
      onInput=${(event) => change({ [name]: event.target.checked })} />`;
  return html`
    <section class="panel">
      <h2>Players</h2>
      ${opponents.map(opponent)}
      <${ClockFields} clock=${clockOf(choices)} bank=${choices.bank} change=${change} />
      <${Field} label="Label" placeholder="Optional" name="tag" maxlength=${LONGEST_TAG} />
      ${option("public", "Public", "Anyone may watch, or take an open seat.")}
      ${option("rated", "Rated", "It counts for the leaderboard.", whyNotRated(choices))}
      ${option("practice", "Practice", "Undo any move. It does not count in your record.", whyNotPractice(choices))}
    </section>`;
}
