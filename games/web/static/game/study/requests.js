// What studying a finished game asks of the server.

import { createGame, get, getAll, insist, randomKey } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { go } from "../../lib/router.js";
import { useState } from "../../lib/ui.js";
import { standingEvents } from "../follower.js";

const POLL_MS = 1000;

async function finishedAnalysis(path, signal) {
  for (;;) {
    const analysis = await get(path, signal);
    if (analysis.status !== "waiting") return analysis;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

/** The game's analysis, whose `status` is null until somebody asks for one, and a function to `ask`. */
export function useAnalysis(game) {
  const path = `/games/${game.id}/analysis`;
  const [timesAsked, setTimesAsked] = useState(0);
  const isAskedFor = game.analysis !== null || timesAsked > 0;
  const loaded = useLoad(async (signal) => isAskedFor && (await finishedAnalysis(path, signal)), [timesAsked]);

  async function ask() {
    await insist("POST", path, {});
    loaded.set(null);
    setTimesAsked(timesAsked + 1);
  }

  const untilLoaded = game.analysis === "done" ? "loading" : isAskedFor ? "waiting" : null;
  return { status: untilLoaded, ...loaded.value, error: loaded.error, ask };
}

async function faceUpEvents(path, signal, after = 0) {
  const { events, cursor } = await get(`${path}/events?face_up=true&after=${after}`, signal);
  return events.length ? [...events, ...(await faceUpEvents(path, signal, cursor))] : [];
}

/** All `events` with their cards face up, the `turns`, and a `log` in which each turn starts with its `hand`. */
export async function loadFaceUp(gameId, signal) {
  const path = `/games/${gameId}`;
  const [events, turns] = await Promise.all([faceUpEvents(path, signal), getAll(`${path}/turns`, signal)]);
  // From the end, because a game that plays on from another has that one's turns in its log too.
  const hands = turns.map((turn) => turn.hand);
  const withHand = (event) => (event.type === "turn" ? { ...event, hand: hands.pop() } : event);
  return { events, turns, log: standingEvents(events).toReversed().map(withHand).toReversed() };
}

/** Starts a practice game after that many moves. With a `seat`, the player takes that one, and experts the others. */
export async function playOn(game, move, seat) {
  const holder = (other) => ({ kind: "bot", name: other.kind === "bot" ? other.name : "expert" });
  const seats =
    seat === undefined ? undefined : game.seats.map((other) => (other.seat === seat ? { kind: "me" } : holder(other)));
  go(`/games/${(await createGame({ from: { game: game.id, move }, seats })).id}`);
}

export const openRecord = (record) =>
  insist("POST", "/records", record, { headers: { "Idempotency-Key": randomKey() } });
