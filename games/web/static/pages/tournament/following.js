// Keeps a tournament's page up to date. The API has no wait for a tournament, so it is read again from time to time.

import { get, getAll } from "../../lib/api.js";
import { useTask } from "../../lib/hooks.js";
import { useInbox } from "../../lib/inbox.js";
import { isOver, noteNames } from "../../lib/tournaments.js";
import { useEffect, useRef, useState } from "../../lib/ui.js";

// A worker counts results and deals games a moment after the news of them. So the pauses after news start short.
const PAUSE_AFTER_NEWS_SECONDS = 2;
const USUAL_PAUSE_SECONDS = 15;
const PAUSE_IF_LARGE_SECONDS = 60;
const LARGE_FROM_ENTRANTS = 33;

/** The path of a tournament's route, such as "/matches", with the invite code if there is one. */
export function pathOf({ id, inviteCode }, route = "", parameters = {}) {
  const query = new URLSearchParams({ ...parameters, ...(inviteCode && { invite_code: inviteCode }) });
  return `/tournaments/${id}${route}${query.size ? `?${query}` : ""}`;
}

export const readMatches = (address, parameters, signal) =>
  getAll(pathOf(address, "/matches", { limit: 100, ...parameters }), signal);

/**
 * Lists of matches, by round. Only the rounds that can have changed since the `earlier` reading are read again.
 * A Swiss tournament can have thousands of matches, so its earlier rounds are left until someone asks for them.
 */
async function readRounds(address, tournament, earlier, signal) {
  if (tournament.round === 0) return new Map();
  const from = earlier?.tournament.round;
  if (!from && tournament.format !== "swiss") {
    return Map.groupBy(await readMatches(address, {}, signal), ({ round }) => round);
  }
  const rounds = new Map(earlier?.rounds);
  for (let round = from || tournament.round; round <= tournament.round; round++) {
    rounds.set(round, await readMatches(address, { round }, signal));
  }
  return rounds;
}

/** The present round's games: all of them for the organiser, and for an entrant their own that are undecided. */
function readGames(address, { status, organiser, round, next_match }, me, signal) {
  if (status !== "running") return [];
  if (organiser === me?.username) return getAll(pathOf(address, "/games", { round, limit: 100 }), signal);
  const undecided = next_match?.games.filter(({ game, outcome }) => game && !outcome) ?? [];
  return Promise.all(undecided.map(({ game }) => get(`/games/${game}`, signal)));
}

async function read(address, me, earlier, signal) {
  const tournament = await get(pathOf(address), signal);
  noteNames([tournament]);
  const [rounds, games] = await Promise.all([
    readRounds(address, tournament, earlier, signal),
    readGames(address, tournament, me, signal),
  ]);
  return { tournament, rounds, games };
}

/** Lasts at least that long, and until the tab is visible. */
async function pause(seconds, signal) {
  await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  while (document.hidden) {
    await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true, signal }));
  }
  signal.throwIfAborted();
}

/** Its `value` is { tournament, rounds, games }. `refresh` says that there is news, and has it read at once. */
export function useTournament(address, me) {
  const [value, set] = useState(null);
  const [refreshes, setRefreshes] = useState(0);
  const error = useTask(
    async (signal) => {
      let latest = value;
      for (let seconds = refreshes ? PAUSE_AFTER_NEWS_SECONDS : Infinity; ; seconds *= 2) {
        latest = await read(address, me, latest, signal);
        set(latest);
        if (isOver(latest.tournament)) return;
        const isLarge = latest.tournament.entrant_count >= LARGE_FROM_ENTRANTS;
        await pause(Math.min(seconds, isLarge ? PAUSE_IF_LARGE_SECONDS : USUAL_PAUSE_SECONDS), signal);
      }
    },
    [refreshes],
  );
  return { value, error, refresh: () => setRefreshes((count) => count + 1) };
}

/** Shows nothing. It calls `onNews` when the player's inbox tells of the tournament, or of one of these games. */
export function InboxWatch({ id, games, onNews }) {
  const { items } = useInbox();
  const seen = useRef(items.length);
  useEffect(() => {
    const concerns = (item) => item.tournament === id || games.some((game) => game.id === item.game);
    if (items.slice(seen.current).some(concerns)) onNews();
    seen.current = items.length;
  }, [items.length]);
  return null;
}
