// The part of the new-tournament form that is about how it is played.

import { FORMATS } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { Check, Field, Select } from "../../parts/forms.js";
import { NO_CLOCK } from "../new-game/choices.js";
import { ClockFields } from "../new-game/clock.js";

const LONGEST_NAME = 100;
const MOST_SWISS_ROUNDS = 31;
const GAMES_PER_MATCH = [1, 2, 3, 4, 5, 6, 7, 8].map((count) => [count, count]);
const ABOUT_FORMATS = {
  round_robin: "Everyone meets everyone once.",
  swiss: "For a set number of rounds, entrants with equal points meet.",
  knockout: "The winner of each match goes on. A level match plays one more game.",
};

export function FormatPanel({ choices, change, errors }) {
  const { name, format, rounds, gamesPerMatch } = choices;
  const roundsField = html`
    <${Field} label="Rounds" type="number" min="1" max=${MOST_SWISS_ROUNDS} required value=${rounds}
      error=${errors.rounds} onInput=${(event) => change({ rounds: event.target.value })} />`;
  return html`
    <section class="panel">
      <h2>Tournament</h2>
      <${Field} label="Name" required maxlength=${LONGEST_NAME} value=${name} error=${errors.name}
        onInput=${(event) => change({ name: event.target.value })} />
      <${Select} label="Format" hint=${ABOUT_FORMATS[format]} choices=${Object.entries(FORMATS)} value=${format}
        onPick=${(format) => change({ format })} />
      <div class="field-pair">
        <${Select} label="Games per match" hint="The first player alternates." choices=${GAMES_PER_MATCH}
          value=${gamesPerMatch} onPick=${(count) => change({ gamesPerMatch: Number(count) })} />
        ${format === "swiss" && roundsField}
      </div>
      <${Check} label="Public" hint="It is listed, and anyone may watch and join." checked=${choices.public}
        onInput=${(event) => change({ public: event.target.checked })} />
    </section>`;
}

export function GamesPanel({ choices, change, errors }) {
  const { clock, bank, rated, sameKingdoms } = choices;
  const aboutRating =
    clock === NO_CLOCK ? "That needs a clock." : "Games without a built-in bot count for the leaderboard.";
  return html`
    <section class="panel">
      <h2>Games</h2>
      <${ClockFields} clock=${clock} bank=${bank} change=${change} error=${errors.clock} />
      <${Check} label="Rated" hint=${aboutRating} checked=${rated} disabled=${clock === NO_CLOCK}
        onInput=${(event) => change({ rated: event.target.checked })} />
      <${Check} label="Same kingdoms" hint="All matches of a round play with the same cards." checked=${sameKingdoms}
        onInput=${(event) => change({ sameKingdoms: event.target.checked })} />
    </section>`;
}
