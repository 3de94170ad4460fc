import { html } from "../lib/ui.js";

const COLOURS = 6;

/** The same name always gets the same colour. */
const colourOf = (name) => [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COLOURS;

/** A round token with a player's initial. A bot's is square, and an open seat's is empty. */
export function Avatar({ name, kind = "player" }) {
  const initial = name?.match(/[a-z0-9]/i)?.[0].toUpperCase();
  return html`
    <span class="avatar avatar-${kind} avatar-colour-${colourOf(name ?? "")}" data-initial=${initial} aria-hidden="true" />`;
}
