// Giving more time, and what the organiser of a game's tournament can rule.

import { insist, randomKey } from "../lib/api.js";
import { myState } from "../lib/standing.js";
import { html, useState } from "../lib/ui.js";
import { DAY, exactDuration, HOUR, MINUTE, seatName } from "../lib/words.js";
import { Form, Select } from "../parts/forms.js";
import { ActIfConfirmed } from "../parts/modal.js";

const GIFTS = [MINUTE, 5 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];

const VOIDING = {
  title: "Void the game?",
  text: "It is cancelled and played anew, with the same kingdom and new shuffles. This cannot be undone.",
  yes: "Void it",
};

const isOrganiser = (game, me) => Boolean(game.tournament) && game.creator === me?.username;

/**
 * The game with what only its log tells: whether it `isVoided`, and the state "forfeited" for a seat that the API shows
 * as resigned although the organiser has ruled so.
 */
export function withRulings(game, log) {
  if (!game?.tournament) return game;
  const hasForfeited = ({ seat }) => log.some((event) => event.type === "forfeit" && event.seat === seat);
  const seats = game.seats.map((holder) => (hasForfeited(holder) ? { ...holder, state: "forfeited" } : holder));
  return { ...game, seats, isVoided: log.some(({ type }) => type === "void") };
}

/** For the other players and the organiser, while someone's clock runs. */
export function MoreTime({ game, me }) {
  const [seconds, setSeconds] = useState(GIFTS.find((gift) => gift >= game.seconds_to_move) ?? GIFTS.at(-1));
  const waitedOn = game.seats.find(({ deadline }) => deadline);
  const mayGive = myState(game) === "playing" || isOrganiser(game, me);
  if (!waitedOn || !mayGive || waitedOn.name === me.username) return null;

  const name = seatName(game, waitedOn.seat);
  const give = () =>
    insist("POST", `/games/${game.id}/extend`, { seconds }, { headers: { "Idempotency-Key": randomKey() } });
  return html`
    <section class="menu-part">
      <${Form} onSend=${give} button="Give more time" done="${name} has ${exactDuration(seconds)} more." subject=${name}>
        <${Select} label="More time for ${name}" choices=${GIFTS.map((gift) => [gift, exactDuration(gift)])}
          value=${seconds} onPick=${(value) => setSeconds(Number(value))} />
      <//>
    </section>`;
}

/** For an organiser who does not play in the game. `onRuling` is called when one has been confirmed. */
export function Rulings({ game, me, follower, onRuling }) {
  if (!isOrganiser(game, me) || game.my_seat !== null || !["active", "halted"].includes(game.status)) return null;

  function rule(action, body) {
    onRuling?.();
    return follower.act(action, body);
  }

  function forfeit({ seat }) {
    const name = seatName(game, seat);
    const question = {
      title: `Rule that ${name} forfeits?`,
      text: `${name} loses this game${game.rated ? ", and it counts for the ratings" : ""}. This cannot be undone.`,
      yes: "Rule a forfeit",
    };
    return html`<${ActIfConfirmed} question=${question} does=${() => rule("forfeit", { seat })}>${name} forfeits<//>`;
  }

  return html`
    <section class="menu-part">
      <h3>Your rulings as organiser</h3>
      <div class="row">
        ${game.status === "active" && game.seats.map(forfeit)}
        <${ActIfConfirmed} question=${VOIDING} does=${() => rule("void")}>Void the game<//>
      </div>
    </section>`;
}
