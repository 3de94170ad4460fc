// The controls for any decision but a turn.

import { html } from "../../lib/ui.js";
import { withSymbols } from "../../parts/card/symbols.js";
import { chooseDepth, putInOrder } from "./arrange.js";
import { chooseEffects } from "./choices.js";
import { controlFor } from "./control-for.js";
import { pickInHand, pickInSupply, pickOnTray, yesOrNo } from "./pick-cards.js";
import { promptFor } from "./wording.js";

const CONTROLS = {
  hand: pickInHand,
  supply: pickInSupply,
  tray: pickOnTray,
  "yes-or-no": yesOrNo,
  choices: chooseEffects,
  order: putInOrder,
  depth: chooseDepth,
};

/** The `controls` of a `Layout`. */
export function questionControls({ game, log, picks, setPicks, send, undo }) {
  const answer = (choice) => send({ type: "choose", choice });
  const controls = CONTROLS[controlFor(game)]({ game, log, picks: picks ?? [], setPicks, answer });
  return { prompt: withSymbols(promptFor(game)), ...controls, buttons: html`${controls.buttons}${undo}` };
}
