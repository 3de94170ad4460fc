// What several pages say about a tournament.

import { get } from "./api.js";
import { useLoad } from "./hooks.js";
import { plural } from "./words.js";

export const FORMATS = { round_robin: "Round robin", swiss: "Swiss", knockout: "Knockout" };

/** Counted back from a knockout's last round. */
const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export const isOver = ({ status }) => status === "finished" || status === "cancelled";

export const roundName = ({ format, rounds }, round) =>
  (format === "knockout" && LAST_ROUNDS[rounds - round]) || `Round ${round}`;

export function progressOf({ status, round, rounds }) {
  if (status === "running") return `Round ${round} of ${rounds}`;
  return { signup: "Open for entries", finished: "Finished", cancelled: "Cancelled" }[status];
}

export const summaryOf = ({ format, entrant_count }) => `${FORMATS[format]} · ${plural(entrant_count, "entrant")}`;

/** 2.5 as "2½". */
export const withHalves = (points) => (Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`);

/** Promises of names, by id. A name never changes, so each is asked for once. */
const names = new Map();

/** Spares the requests for the names of these tournaments. */
export function noteNames(tournaments) {
  for (const { id, name } of tournaments) names.set(id, Promise.resolve(name));
}

async function readName(id) {
  try {
    return (await get(`/tournaments/${id}`)).name;
  } catch (problem) {
    names.delete(id);
    throw problem;
  }
}

/** Games and inbox items give only a tournament's id. Until its name is known, this is a stand-in. */
export function useTournamentName(id) {
  const name = useLoad(() => {
    if (!names.has(id)) names.set(id, readName(id));
    return names.get(id);
  }, [id]);
  return name.value ?? "Tournament";
}
