// Asking for a rematch, and answering an opponent who has asked.

import { get, insist } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { useInbox } from "../lib/inbox.js";
import { go } from "../lib/router.js";
import { isInvited } from "../lib/standing.js";
import { html } from "../lib/ui.js";
import { Act } from "../parts/forms.js";

const isOver = (game) => ["scoring", "finished"].includes(game?.status);

/** Follows the rematches that have been played, and asks for one after the last of them, or accepts it. */
async function playAgain(game) {
  let last = await get(`/games/${game.id}`);
  while (isOver(last.rematch)) last = await get(`/games/${last.rematch.id}`);
  const next = await insist("POST", `/games/${last.id}/rematch`, {});
  go(`/games/${next.id}`);
}

/** The game's `rematch` as it is now. If that waits for this player's answer, `offeredBy` names who has asked. */
async function readRematch(game, signal) {
  const { rematch } = await get(`/games/${game.id}`, signal);
  if (rematch?.status !== "lobby") return { rematch };
  const lobby = await get(`/games/${rematch.id}`, signal);
  return { rematch, offeredBy: isInvited(lobby) ? lobby.creator : null };
}

function buttonText(rematch, offeredBy) {
  if (!rematch) return "Rematch";
  if (offeredBy) return "Accept the rematch";
  return isOver(rematch) ? "Play on after the rematch" : "Go to the rematch";
}

/** For a signed-in player who took part in the game. A finished game sends no more events, so the inbox is followed. */
export function Rematch({ game }) {
  const { version } = useInbox();
  const latest = useLoad((signal) => readRematch(game, signal), [version]);
  const { rematch, offeredBy } = latest.value ?? game;

  async function decline() {
    await insist("POST", `/games/${rematch.id}/leave`, {});
    latest.reload();
  }

  return html`
    <div class="row rematch ${offeredBy ? "offered" : ""}">
      <b role="status">${offeredBy && `${offeredBy} offers a rematch.`}</b>
      <${Act} class="primary" does=${() => playAgain(game)}>${buttonText(rematch, offeredBy)}<//>
      ${offeredBy && html`<${Act} does=${decline}>Decline<//>`}
      ${isOver(rematch) && html`<a class="button" href="#/games/${rematch.id}">See the rematch</a>`}
    </div>`;
}
