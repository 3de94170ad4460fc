import { get, insist } from "../lib/api.js";
import { go } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { Act } from "../parts/forms.js";

const isOver = (game) => ["scoring", "finished"].includes(game?.status);

/** Follows the rematches that have been played, and asks for one after the last of them. */
async function playAgain(game) {
  let last = game;
  while (isOver(last.rematch)) last = await get(`/games/${last.rematch.id}`);
  go(`/games/${(await insist("POST", `/games/${last.id}/rematch`, {})).id}`);
}

export function Rematch({ game }) {
  const { rematch } = game;
  const label = !rematch ? "Rematch" : isOver(rematch) ? "Play on after the rematch" : "Go to the rematch";
  return html`
    <${Act} class="primary" does=${() => playAgain(game)}>${label}<//>
    ${isOver(rematch) && html`<a class="button" href="#/games/${rematch.id}">See the rematch</a>`}`;
}
