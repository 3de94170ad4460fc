// The tournament that is on the page, for every part that names its entrants or links to its games.

import { createContext, html, useContext, useMemo } from "../../lib/ui.js";
import { hasProfile } from "../../lib/words.js";
import { BotMark } from "../../parts/avatar.js";

const Current = createContext(null);

/** The entrants by number. Each has a `label`, which is its name, with its number if others have that name too. */
function rosterOf(entrants, me) {
  const namesakes = Map.groupBy(entrants, ({ name }) => name);
  return new Map(
    entrants.map((entrant) => {
      const { kind, name, number } = entrant;
      const label = namesakes.get(name).length > 1 ? `${name} #${number}` : name;
      return [number, { ...entrant, label, isMe: kind === "player" && name === me?.username }];
    }),
  );
}

export function InTournament({ tournament, address, me, children }) {
  const value = useMemo(() => {
    const isOrganiser = tournament.organiser === me?.username;
    // An invite code shows the results, but does not open the games.
    const mayWatch = tournament.public || isOrganiser || tournament.my_state !== null;
    return { tournament, address, me, isOrganiser, mayWatch, roster: rosterOf(tournament.entrants, me) };
  }, [tournament]);
  return html`<${Current.Provider} value=${value}>${children}<//>`;
}

/** { tournament, address, me, isOrganiser, mayWatch, roster } */
export const useCurrent = () => useContext(Current);

/** An entrant's name, with its marks. With `linked`, it leads to their profile. */
export function EntrantName({ number, linked }) {
  const entrant = useCurrent().roster.get(number);
  const { name, label, bot, state } = entrant;
  return html`
    <span class="entrant ${state === "left" ? "gone" : ""}" title=${label}>
      ${linked && hasProfile(entrant) ? html`<a href="#/players/${name}">${name}</a>` : html`<span>${name}</span>`}
      ${label !== name && html`<small> #${number}</small>`}
      ${bot && html`<${BotMark} />`}
      ${state === "left" && html` <small class="tag">left</small>`}
    </span>`;
}
