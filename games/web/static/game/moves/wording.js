// The words of a card's question, and of the buttons that answer it.

import { cardOf } from "../../lib/catalogue.js";
import { seatName, title } from "../../lib/words.js";

// By a decision's kind: what choosing a card does, what it is called on the card, and what choosing none does.
const VERBS = {
  topdeck: { label: (what) => `Put ${what || "it"} onto deck`, mark: "Onto deck", none: "Leave as it is" },
  bury: { label: (what) => `Put ${what || "it"} into deck`, mark: "Into deck" },
  set_aside: { label: (what) => `Set ${what} aside`, mark: "Set aside", none: "Keep" },
  react: { none: "Don't react" },
  option: { none: "No, thanks" },
};

/** A card that is gained for another seat is given. */
const verbOf = ({ kind, target }) => (kind === "gain" && target !== null ? "Give" : title(kind));

/** What pressing a card does, in a word or two. */
export const markFor = (decision) => VERBS[decision.kind]?.mark ?? verbOf(decision);

/** Such as "Trash Estate" or "Trash 2". Without `what` it is the verb alone. */
export function labelFor(decision, what = "") {
  const label = VERBS[decision.kind]?.label?.(what) ?? `${verbOf(decision)} ${what}`;
  return label.replace("  ", " ").trim();
}

// A prompt is written for any client, and may explain what an empty choice means: "…, or nothing to keep it."
const MEANING_OF_NOTHING = /or (?:choose )?nothing to (.+)\.$/;

/** For the button that chooses nothing. */
export function declineLabel({ kind, prompt }) {
  const meaning = prompt.match(MEANING_OF_NOTHING)?.[1];
  if (meaning && kind !== "set_aside") return meaning[0].toUpperCase() + meaning.slice(1);
  return VERBS[kind]?.none ?? `Don't ${kind}`;
}

/** What a Reaction or a waiting effect responds to. */
function describeOccasion(game, { kind, seat, card }) {
  const who = seat === game.my_seat ? "You" : seatName(game, seat);
  const verb = { attack: "played", played: "played", bought: "bought", gained: "gained", trashed: "trashed" }[kind];
  if (verb) return `${who} ${verb} ${cardOf(card).name}.`;
  return kind === "turn_start" ? "Your turn starts." : "The turn ends.";
}

export function promptFor(game) {
  const { kind, prompt, occasion, target, source } = game.decision;
  if (occasion && kind === "react") return `${describeOccasion(game, occasion)} Do you react?`;
  if (occasion && kind === "order") return `${describeOccasion(game, occasion)} Which effect happens next?`;
  // Here a button chooses nothing, so the prompt need not say how.
  const plain = MEANING_OF_NOTHING.test(prompt)
    ? prompt.replace(MEANING_OF_NOTHING, "or $1.").replace(/choose the [\w ]+? to /, "")
    : prompt;
  if (target === null || !source) return plain;
  return plain.replace(":", target === game.my_seat ? ", for you:" : `, for ${seatName(game, target)}:`);
}
