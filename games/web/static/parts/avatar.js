import { html } from "../lib/ui.js";

const COLOURS = 6;

/** The same name always gets the same colour. */
const colourOf = (name) => [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COLOURS;

/** A round token with a player's initial. A bot's is square, and an open seat's is empty. */
export function Avatar({ name, kind = "player", bot = false }) {
  const initial = name?.match(/[a-z0-9]/i)?.[0].toUpperCase();
  return html`
    <span class="avatar avatar-${kind} ${bot ? "square" : ""} avatar-colour-${colourOf(name ?? "")}" data-initial=${initial} aria-hidden="true" />`;
}

/** Goes after the name of someone whose moves a program makes. */
export const BotMark = () => html`${" "}<small class="tag bot-mark" title="A program makes its moves">bot</small>`;

/** On a seat, only a bot account is marked. A built-in bot is known by its name. */
export const SeatMark = ({ seat }) => seat.kind === "player" && seat.bot && html`<${BotMark} />`;
