import { catalogue } from "../lib/catalogue.js";
import { useTitle } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { listed, title } from "../lib/words.js";
import { Card } from "../parts/card.js";
import { Entrance } from "../parts/entrance.js";
import { OpenGames } from "../parts/open-games.js";

const SHOWN_CARDS = ["village", "gold", "province", "moat", "smithy"];

/** The start page for someone who is signed out. */
export function Welcome() {
  useTitle("");
  return html`
    <div class="page">
      <div class="columns">
        <section class="welcome">
          <h1>Build a deck. <br />Claim the Provinces.</h1>
          <p>
            Play Dominion against a bot right now, or against friends, live or a turn a day.
            With ${listed(catalogue.sets.map(title))}.
          </p>
          <div class="welcome-cards" aria-hidden="true">${SHOWN_CARDS.map((id) => html`<div><${Card} id=${id} /></div>`)}</div>
        </section>
        <${Entrance} />
      </div>
      <${OpenGames} />
      <p class="small-print">
        An unofficial project, with no tie to the game's designer or publishers.
        Programs can play too, through <a href="/api/v1/docs">the API</a>.
      </p>
    </div>`;
}
