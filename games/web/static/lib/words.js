// Numbers, times, names and a game's options, as players read them.

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
];

/** "throne_room" as "Throne Room". */
export const title = (id) => id.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

export const plural = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

/** Without the year, if that is the present one. */
export function date(time) {
  const day = new Date(time);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** Rounded to the largest unit that fits at least twice: "36 hours", but "2 days". */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? UNITS.at(-1);
  return plural(Math.round(Math.max(0, seconds) / length), unit);
}

/** In the largest unit that fits exactly: "1 day", but "90 minutes". */
export function exactDuration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds % length === 0);
  return plural(seconds / length, unit);
}

/** For a seat or an entrant. Built-in bots and deleted accounts have none. */
export const hasProfile = ({ kind, name }) => kind === "player" && name !== "[deleted]";

/** A name for each seat, by seat number. Equal names are numbered in turn order: "normal 1", "normal 2". */
export function seatNames(game) {
  const names = game.seats.map((seat) => seat.name ?? "Open seat");
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
}

export const seatName = (game, seat) => seatNames(game)[seat];

/** A game's options in one line. */
export function options(game) {
  const clock = game.seconds_to_move ? `${duration(game.seconds_to_move)} a turn` : "no clock";
  const bank = game.time_bank ? [`bank of ${exactDuration(game.time_bank)}`] : [];
  const kinds = ["rated", "practice", "public"].filter((kind) => game[kind]);
  const colonies = game.rules.colonies ? ["Colonies"] : [];
  return [`Edition ${game.rules.edition}`, ...colonies, clock, ...bank, ...kinds].join(" · ");
}
