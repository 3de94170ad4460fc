// The fields for a game's clock, in the forms for a new game and a new tournament.

import { html } from "../../lib/ui.js";
import { DAY, exactDuration, HOUR, MINUTE } from "../../lib/words.js";
import { Select } from "../../parts/forms.js";
import { NO_BANK, NO_CLOCK } from "./choices.js";

const named = (seconds) => [seconds, exactDuration(seconds)];
const CLOCKS = [[NO_CLOCK, "No clock"], ...[MINUTE, 5 * MINUTE, HOUR, DAY, 3 * DAY, 14 * DAY].map(named)];
const BANKS = [[NO_BANK, "None"], ...[2 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY].map(named)];

export const ClockFields = ({ clock, bank, change, error }) => html`
  <div class="field-pair">
    <${Select} label="Time for a turn" choices=${CLOCKS} value=${clock} error=${error}
      onPick=${(seconds) => change({ clock: Number(seconds) })} />
    <${Select} label="Time bank" choices=${BANKS} value=${bank} disabled=${clock === NO_CLOCK}
      hint=${clock === NO_CLOCK ? "It needs a clock." : "A reserve for late turns"}
      onPick=${(seconds) => change({ bank: Number(seconds) })} />
  </div>`;
