// The game that is on the page, for every part that names its seats or shows its cards.

import { cardIn } from "../lib/catalogue.js";
import { createContext, html, useContext, useMemo } from "../lib/ui.js";
import { seatName } from "../lib/words.js";
import { Faces } from "../parts/card.js";

const CurrentGame = createContext(null);

export function InGame({ game, children }) {
  const faces = useMemo(() => cardIn(game), [game]);
  return html`<${CurrentGame.Provider} value=${game}><${Faces} value=${faces}>${children}<//><//>`;
}

export const useGame = () => useContext(CurrentGame);

/** A seat's name, in that seat's colour. The number after equal names is apart, so that shortening can spare it. */
export function SeatName({ game, seat }) {
  const [, name, number] = seatName(game, seat).match(/^(.*?)( \d)?$/);
  return html`<b class="player of-seat-${seat}"><span>${name}</span>${number}</b>`;
}
