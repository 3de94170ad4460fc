import { html } from "../lib/ui.js";
import { GameList } from "./game-list.js";
import { Paged } from "./paged.js";

/** Public games with a free seat. They are read again when `version` changes. */
export const OpenGames = ({ version }) => html`
  <section class="panel">
    <h2>Open games</h2>
    <${Paged} path="/games?joinable=true&limit=20" version=${version}>
      ${(games) => html`<${GameList} games=${games} none="Nobody is looking for players just now." />`}
    <//>
  </section>`;
