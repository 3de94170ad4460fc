// Gives the flat list of events a shape: turns, effects under the card that caused them, and clean-up.

// These say nothing that the table does not show.
const UNTOLD = ["wait", "join", "leave", "start", "result"];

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
  // The cards whose effects are under way, the outermost first.
  const atWork = [];
  return events.flatMap((event, place) => {
    const repeatsBuy = event.type === "gain" && event.source === null;
    if (repeatsBuy) return [];
    // A shuffle has no cause of its own, and belongs with what it is for.
    const context = event.type === "shuffle" ? (events[place + 1] ?? event) : event;
    const { source } = context;
    const parent = event.type === "effect" ? -1 : atWork.lastIndexOf(source);
    const isResponse = parent < 0 && (source !== null || event.type === "react") && event.type !== "effect";
    if (!isResponse) atWork.length = parent + 1;
    const line = {
      event,
      depth: isResponse ? Math.max(1, atWork.length) : atWork.length,
      cause: isResponse && event.type !== "react" ? event.source : null,
      isCleanUp: isCleanUp(context),
    };
    if (cardPutToWork(event)) atWork.push(cardPutToWork(event));
    return [line];
  });
}
