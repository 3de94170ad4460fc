const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

export const title = (id) => id.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

export const plural = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

export const date = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** In the largest unit of which there are two. */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? UNITS.at(-1);
  return plural(Math.round(Math.max(0, seconds) / length), unit);
}

/** A name that no other seat of the game has. */
export function seatName(game, number) {
  const { name } = game.seats[number];
  if (name === null) return "Open seat";
  return game.seats.filter((seat) => seat.name === name).length > 1 ? `${name} (seat ${number})` : name;
}

export function options(game) {
  const clock = game.seconds_to_move ? `${duration(game.seconds_to_move)} a turn` : "no clock";
  const kinds = ["rated", "practice", "public"].filter((kind) => game[kind]);
  const colonies = game.rules.colonies ? ["Colonies"] : [];
  return [`Edition ${game.rules.edition}`, ...colonies, clock, ...kinds].join(" · ");
}
