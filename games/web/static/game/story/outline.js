// Gives the flat list of events a shape: turns, effects under the card that caused them, and clean-up.

// These say nothing that the table does not show.
const UNTOLD = ["wait", "join", "leave", "start", "result"];
// These come from outside the game, and can come in the middle of what a card does.
const INTERRUPTIONS = ["extend", "forfeit", "void"];
const RESPONSES = ["effect", "react"];

/** Only clean-up and the first deal discard or draw without a card that causes it. */
export const isCleanUp = (event) => ["discard", "draw"].includes(event.type) && event.source === null;

export const isExtraTurn = (event) => event.phrase.includes("extra");

/** Each turn is { start, number, events }, where `start` is its `turn` event. Before the first, that is null. */
export function turnsOf(log) {
  const turns = [{ start: null, events: [] }];
  const numbers = {};
  for (const event of log) {
    if (event.type === "turn") {
      if (!isExtraTurn(event)) numbers[event.seat] = (numbers[event.seat] ?? 0) + 1;
      turns.push({ start: event, number: numbers[event.seat], events: [] });
    } else if (!UNTOLD.includes(event.type)) {
      turns.at(-1).events.push(event);
    }
  }
  return turns;
}

/** The card whose effects follow this event, if any. */
function cardPutToWork({ type, cards, source }) {
  if (type === "effect") return source;
  return ["play", "react", "buy"].includes(type) ? cards.at(-1) : null;
}

/**
 * One turn's events as lines of { event, depth, cause, isCleanUp }. `depth` is how far a line is indented,
 * and `cause` names the card at work where the line above does not.
 */
export function linesOf(events) {
  // The events whose cards are still at work, the outermost first. A line is indented once for each.
  const open = [];
  const lines = [];
  for (const [place, event] of events.entries()) {
    const repeatsBuy = event.type === "gain" && event.source === null;
    if (repeatsBuy) continue;
    if (INTERRUPTIONS.includes(event.type)) {
      lines.push({ event, depth: 0, cause: null, isCleanUp: false });
      continue;
    }
    // A shuffle has no cause of its own, and belongs with what it is for.
    const context = event.type === "shuffle" ? (events[place + 1] ?? event) : event;
    const parent = open.findLastIndex((other) => cardPutToWork(other) === context.source);
    const isResponse = RESPONSES.includes(event.type);
    const hasUnseenCause = !isResponse && context.source !== null && parent < 0;
    if (isResponse) {
      // It goes under the card that it responds to, beside any earlier response.
      while (RESPONSES.includes(open.at(-1)?.type)) open.pop();
    } else if (!hasUnseenCause) {
      open.length = parent + 1;
    }
    lines.push({
      event,
      depth: open.length,
      cause: hasUnseenCause ? event.source : null,
      isCleanUp: isCleanUp(context),
    });
    if (cardPutToWork(event)) open.push(event);
  }
  return lines;
}
