// Blocking and unblocking another player.

import { getAll, insist } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { Act } from "./forms.js";
import { ActIfConfirmed } from "./modal.js";

const pathFor = (name) => `/me/blocks/${encodeURIComponent(name)}`;

export const readBlocks = (signal) => getAll("/me/blocks?limit=100", signal);

export const unblock = (name) => insist("DELETE", pathFor(name));

/** A button that blocks the player of this name, or lifts the block. */
export function Blocking({ name, onBlock }) {
  const blocks = useLoad(readBlocks, [name]);
  if (!blocks.value) return null;
  if (blocks.value.some(({ username }) => username === name)) {
    return html`<${Act} aria-label="Unblock ${name}" does=${() => unblock(name).then(blocks.reload)}>Unblock<//>`;
  }

  async function block() {
    await insist("PUT", pathFor(name), {});
    blocks.reload();
    onBlock?.();
  }

  const question = {
    title: `Block ${name}?`,
    text: `${name} can then neither invite you nor join your games and tournaments, and their open invitations are
      declined. You can lift the block in Settings.`,
    yes: "Block",
  };
  return html`<${ActIfConfirmed} aria-label="Block ${name}" question=${question} does=${block}>Block<//>`;
}
