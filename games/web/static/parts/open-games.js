import { html } from "../lib/ui.js";
import { GameList } from "./game-list.js";
import { Paged } from "./paged.js";

const isNewToMe = (game) => game.my_seat === null;

/** Public games with a free seat, apart from those that the player is in. A new `version` reloads them. */
export const OpenGames = ({ version }) => html`
  <section class="panel">
    <h2>Open games</h2>
    <${Paged} path="/games?joinable=true&limit=20" version=${version}>
      ${(games) => html`<${GameList} games=${games.filter(isNewToMe)} none="Nobody is looking for players just now." />`}
    <//>
  </section>`;
