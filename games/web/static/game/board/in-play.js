// The cards that lie before a seat: in play with what they are still to do, set aside, and on mats.

import { counted, without } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { listed, plural, seatName, title } from "../../lib/words.js";
import { withSymbols } from "../../parts/card/symbols.js";
import { FaceDown, SmallCard } from "../../parts/card.js";
import { usePress } from "./reading.js";

const TIMES = { this_turn: "This turn", next_turn: "Next turn", until_next_turn: "Until next turn" };

/** By card, what the seat's copies of it are still to do. Each different effect is told once. */
export function effectsOf(game, owner) {
  const effects = game.board.effects.filter((effect) => effect.owner === owner);
  function describe({ card, seat, when, text }) {
    if (seat === owner) return `${TIMES[when] ?? title(when)}: ${text}`;
    const alike = effects.filter((other) => other.card === card && other.text === text);
    return `For ${listed(new Set(alike.map((other) => seatName(game, other.seat))))}: ${text}`;
  }
  const byCard = Map.groupBy(effects, (effect) => effect.card);
  return new Map([...byCard].map(([card, own]) => [card, [...new Set(own.map(describe))].join(" ")]));
}

export function InPlay({ game, seat }) {
  const press = usePress();
  const effects = effectsOf(game, seat);
  // A card that has left play can still have an effect waiting.
  const copies = new Map([...[...effects.keys()].map((id) => [id, 1]), ...counted(game.board.seats[seat].in_play)]);
  return [...copies].map(
    ([id, count]) => html`
      <${SmallCard} key=${id} id=${id} copies=${count} ...${press(id)}
        caption=${effects.has(id) && html`<span>${withSymbols(effects.get(id))}</span>`} />`,
  );
}

/** A seat's places outside the usual ones, as { zone, name, cards, count }. `cards` are those that may be seen. */
export function sidePlacesOf({ set_aside, set_aside_count, mats, mat_counts }) {
  const mat = ([zone, cards]) => ({ zone, name: `${title(zone)} mat`, cards: cards ?? [], count: mat_counts[zone] });
  const aside = { zone: "set_aside", name: "Set aside", cards: set_aside, count: set_aside_count };
  return [aside, ...Object.entries(mats).map(mat)].filter(({ count }) => count > 0);
}

/** Such as "3 point tokens". */
export const tokensOf = ({ tokens }) =>
  Object.entries(tokens)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => plural(count, `${kind === "points" ? "point" : title(kind)} token`));

/** Cards that the player is deciding about count as set aside, but they lie on the tray. */
function withoutCardsInQuestion({ decision }, zones) {
  const rest = without(zones.set_aside, decision?.options ?? []);
  const taken = zones.set_aside.length - rest.length;
  const isAboutThem = taken > 0 && taken === decision.options.length;
  return isAboutThem ? { ...zones, set_aside: rest, set_aside_count: zones.set_aside_count - taken } : zones;
}

/** All that a seat keeps on the table, but for the cards in play in its own turn, which lie in the middle. */
export function Holdings({ game, seat }) {
  const press = usePress();
  const zones = withoutCardsInQuestion(game, game.board.seats[seat]);
  const card = ([id, copies]) => html`<${SmallCard} key=${id} id=${id} copies=${copies} ...${press(id)} />`;
  const place = ({ zone, name, cards, count }) => html`
    <div key=${zone} class="place" data-zone="${seat}-${zone}">
      <span class="place-name">${name}<b>: ${count}</b></span>
      ${counted(cards).map(card)}
      ${count > cards.length && html`<${FaceDown} label="Hidden" count=${count - cards.length} />`}
    </div>`;
  return html`
    ${seat !== game.board.turn.seat && html`<${InPlay} game=${game} seat=${seat} />`}
    ${sidePlacesOf(zones).map(place)}
    ${tokensOf(zones).map((tokens) => html`<span class="tokens">${tokens}</span>`)}`;
}
