import { kept } from "../../lib/store.js";
import { useState } from "../../lib/ui.js";

/**
 * What the player has picked for the present decision but not yet sent, or null. It survives a reload, and the next
 * decision starts afresh.
 */
export function usePicks(game) {
  const saved = kept("sessionStorage", `dominion.picks.${game.id}`);
  const [held, hold] = useState(saved.read);
  function setPicks(picks) {
    const fresh = { decision: game.decision.id, picks };
    saved.write(fresh);
    hold(fresh);
  }
  return [held && held.decision === game.decision?.id ? held.picks : null, setPicks];
}
