import { insist, randomKey } from "../../lib/api.js";
import { useTitle } from "../../lib/hooks.js";
import { faultsIn } from "../../lib/problems.js";
import { go } from "../../lib/router.js";
import { html, useLayoutEffect, useState } from "../../lib/ui.js";
import { Form } from "../../parts/forms.js";
import { KingdomPanel } from "../new-game/kingdom.js";
import { consistent, FIRST_CHOICES, requestFor } from "./choices.js";
import { EntrantsPanel } from "./entrants.js";
import { FormatPanel, GamesPanel } from "./format.js";

/** Each field of the form that can show an error, with a pattern for the request's fields that it stands for. */
const FIELDS = {
  name: /^name$/,
  rounds: /^rounds$/,
  entrants: /^entrants/,
  clock: /^game\.(seconds_to_move|time_bank|rated)/,
  kingdom: /^game\.(kingdom|sets|rules)/,
};

/** Sentences by the form's field. */
function errorsOf(problem, request) {
  // Someone on the list has blocked the organiser.
  if (problem.code === "forbidden") return { entrants: problem.message };
  const fieldOf = (fault) => Object.keys(FIELDS).find((field) => FIELDS[field].test(fault.field));
  const groups = [...Map.groupBy(faultsIn(request).filter(fieldOf), fieldOf)];
  return Object.fromEntries(groups.map(([field, faults]) => [field, faults.map(({ words }) => words).join(" ")]));
}

export function NewTournament({ me }) {
  useTitle("New tournament");
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const [errors, setErrors] = useState({});
  useLayoutEffect(() => document.querySelector("[aria-invalid=true]")?.focus(), [errors]);

  async function create() {
    const request = requestFor(choices, me);
    setErrors({});
    try {
      const { id } = await insist("POST", "/tournaments", request, { headers: { "Idempotency-Key": randomKey() } });
      go(`/tournaments/${id}`);
    } catch (problem) {
      const found = errorsOf(problem, request);
      setErrors(found);
      throw Object.keys(found).length ? new Error("Correct what is marked, and try again.") : problem;
    }
  }

  const shared = { choices, errors, change: (changes) => setChoices(consistent({ ...choices, ...changes })) };
  return html`
    <div class="page wide new-game new-tournament">
      <h1>New tournament</h1>
      <p class="subtitle">Nothing is played until you start it. From then on it runs by itself.</p>
      <${Form} onSend=${create} button="Create the tournament">
        <div class="side-by-side">
          <${FormatPanel} ...${shared} />
          <${EntrantsPanel} ...${shared} me=${me} />
          <${GamesPanel} ...${shared} />
        </div>
        <${KingdomPanel} choices=${choices} change=${shared.change} error=${errors.kingdom} />
      <//>
    </div>`;
}
