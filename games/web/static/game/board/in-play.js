// The cards that lie before a seat: in play with what they are still to do, set aside, and on mats.

import { counted, without } from "../../lib/catalogue.js";
import { html } from "../../lib/ui.js";
import { listed, plural, seatName, title } from "../../lib/words.js";
import { withSymbols } from "../../parts/card/symbols.js";
import { FaceDown, SmallCard } from "../../parts/card.js";
import { usePress } from "./reading.js";

const TIMES = { this_turn: "This turn", next_turn: "Next turn", until_next_turn: "Until next turn" };

/** Equal effects as one sentence. `plays` is how often it will happen to each seat that it is for. */
function describe(game, effects) {
  const [{ owner, seat, when, text }] = effects;
  const seats = new Set(effects.map((effect) => seatName(game, effect.seat)));
  const plays = Math.ceil(effects.length / seats.size);
  const lead = seat === owner ? (TIMES[when] ?? title(when)) : `For ${listed(seats)}`;
  return { lead: plays > 1 ? `${lead}, ${plays} times` : lead, text, plays };
}

/** What a seat's cards are still to do, as { id, text, plays } for each kind of card. */
export function effectsOf(game, owner) {
  const effects = game.board.effects.filter((effect) => effect.owner === owner);
  return [...Map.groupBy(effects, (effect) => effect.card)].map(([id, ofCard]) => {
    const sentences = [...Map.groupBy(ofCard, (effect) => effect.text).values()].map((equal) => describe(game, equal));
    // One sentence has room for a line break on a small card.
    const gap = sentences.length === 1 ? "\n" : " ";
    return {
      id,
      text: sentences.map(({ lead, text }) => `${lead}:${gap}${text}`).join(" "),
      plays: Math.max(...sentences.map(({ plays }) => plays)),
    };
  });
}

/** First the cards that are still to do something, even if they have left play, and then the others. */
export function InPlay({ game, seat }) {
  const press = usePress();
  const inPlay = game.board.seats[seat].in_play;
  const effects = effectsOf(game, seat);
  const done = without(
    inPlay,
    effects.flatMap(({ id, plays }) => Array(plays).fill(id)),
  );
  const waiting = without(inPlay, done);
  const withEffect = ({ id, text }) => html`
    <${SmallCard} key="waiting-${id}" id=${id} copies=${waiting.filter((other) => other === id).length}
      caption=${html`<span>${withSymbols(text)}</span>`} ...${press(id)} />`;
  const plain = ([id, copies]) => html`<${SmallCard} key=${id} id=${id} copies=${copies} ...${press(id)} />`;
  return [...effects.map(withEffect), ...counted(done).map(plain)];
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
