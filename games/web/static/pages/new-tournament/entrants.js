// The part of the new-tournament form that is about who enters.

import { getAll } from "../../lib/api.js";
import { catalogue, counted, without } from "../../lib/catalogue.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { plural } from "../../lib/words.js";
import { Check, Select, TextArea } from "../../parts/forms.js";
import { entrantsOf, isSameName, mostEntrants, namesIn } from "./choices.js";

/** A choice's value is the kind of entrant, a colon, and the name. */
function botChoices(accounts) {
  const builtIn = catalogue.bots.map(({ id }) => [`bot:${id}`, id.replaceAll("_", " ")]);
  const run = accounts
    .toSorted((one, other) => other.online - one.online)
    .map(({ username, online }) => [`player:${username}`, online ? `${username} (online)` : username]);
  return [
    { group: "Built-in bots", choices: builtIn },
    ...(run.length ? [{ group: "Bot accounts", choices: run }] : []),
  ];
}

/** A bot account is invited like any player, so it joins the typed names. */
function BotAdder({ choices: { names, bots }, change }) {
  const accounts = useLoad((signal) => getAll("/players?bot=true&limit=100", signal));
  const [picked, pick] = useState(`bot:${catalogue.bots[0].id}`);

  function add() {
    const [kind, name] = picked.split(":");
    if (kind === "bot") change({ bots: [...bots, name] });
    else if (!namesIn(names).some((other) => isSameName(name, other)))
      change({ names: `${names.trim()}\n${name}`.trim() });
  }

  return html`
    <div class="bot-adder">
      <${Select} label="Bot" choices=${botChoices(accounts.value ?? [])} value=${picked} onPick=${pick} />
      <button type="button" onClick=${add}>Add the bot</button>
    </div>`;
}

export function EntrantsPanel({ choices, change, errors, me }) {
  const { plays, names, bots } = choices;
  const isListed = namesIn(names).some((name) => isSameName(name, me.username));
  const chip = ([id, copies]) => html`
    <button type="button" key=${id} title="Remove one" onClick=${() => change({ bots: without(bots, [id]) })}>
      <span class="unseen">Remove one of </span>${copies > 1 && `${copies} × `}${id.replaceAll("_", " ")}
    </button>`;
  return html`
    <section class="panel">
      <h2>Entrants</h2>
      <${Check} label="I play too" checked=${plays || isListed} disabled=${isListed}
        onInput=${(event) => change({ plays: event.target.checked })} />
      <${TextArea} label="Players to invite" rows="5" value=${names} error=${errors.entrants} autocapitalize="none"
        hint="Type or paste user names, with the best seed first. Others can join later, by a link."
        spellcheck=${false} onInput=${(event) => change({ names: event.target.value })} />
      <${BotAdder} choices=${choices} change=${change} />
      ${bots.length > 0 && html`<div class="chosen-cards chosen-bots">${counted(bots).map(chip)}</div>`}
      <p class="quiet" role="status">
        ${plural(entrantsOf(choices, me).length, "entrant")} so far, of at most ${mostEntrants(choices)}.
      </p>
    </section>`;
}
