// The options that the organiser has chosen.

import { cardOf, catalogue } from "../../lib/catalogue.js";
import { FORMATS } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { DAY, exactDuration, listed, plural, title } from "../../lib/words.js";
import { KINGDOM_SIZE } from "../new-game/choices.js";
import { useCurrent } from "./context.js";

// The API gives only the options that the organiser has sent. These are its defaults.
const DEFAULTS = { sets: ["base"], kingdom: [], banned: [], rules: {}, seconds_to_move: 3 * DAY, time_bank: 0 };

const cardNames = (ids) => listed(ids.map((id) => cardOf(id).name));

function aboutCards({ preset, kingdom, sets, banned }) {
  if (preset) return catalogue.presets.find(({ id }) => id === preset)?.name ?? title(preset);
  if (kingdom.length === KINGDOM_SIZE) return cardNames(kingdom);
  const random = `at random from ${listed(sets.map(title))}${banned.length ? `, without ${cardNames(banned)}` : ""}`;
  return kingdom.length ? `${cardNames(kingdom)}, and the rest ${random}` : `Ten ${random}`;
}

function aboutClock({ seconds_to_move, time_bank }) {
  if (!seconds_to_move) return "None";
  return `${exactDuration(seconds_to_move)} a turn${time_bank ? `, and a bank of ${exactDuration(time_bank)}` : ""}`;
}

export function Details() {
  const { format, rounds, games_per_match, same_kingdoms, game: given } = useCurrent().tournament;
  const game = { ...DEFAULTS, ...given };
  const facts = {
    Format: `${FORMATS[format]}${rounds ? `, ${plural(rounds, "round")}` : ""}`,
    Matches: `${plural(games_per_match, "game")}, ${game.rated ? "rated" : "not rated"}`,
    Clock: aboutClock(game),
    Cards: aboutCards(game),
    Kingdoms: same_kingdoms ? "The same in all matches of a round" : "Drawn for each match",
    Edition: { 1: "First", 2: "Second" }[game.rules.edition],
    Colonies: { true: "Yes", false: "No" }[game.rules.colonies],
  };
  const fact = ([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`;
  return html`
    <section class="panel">
      <h2>How it is played</h2>
      <dl class="facts">${Object.entries(facts).map(fact)}</dl>
    </section>`;
}
