// A game's page, which is its lobby, its table or its result.

import { useTask, useTitle } from "../lib/hooks.js";
import { useStore } from "../lib/store.js";
import { html, useMemo } from "../lib/ui.js";
import { seatNames } from "../lib/words.js";
import { DeadEnd } from "../parts/dead-end.js";
import { SignInFirst } from "../parts/entrance.js";
import { InGame } from "./context.js";
import { Follower } from "./follower.js";
import { Lobby } from "./lobby.js";
import { Result } from "./result.js";
import { withRulings } from "./rulings.js";
import { Playback } from "./story/playback.js";
import { Table } from "./table.js";

export function Unavailable({ error }) {
  if (error.status === 401) return html`<${SignInFirst} to="see this game" />`;
  return html`<${DeadEnd} title="This game cannot be shown">${error.message}<//>`;
}

export function GamePage({ id, me, query }) {
  const inviteCode = query.get("invite");
  const follower = useMemo(() => new Follower(id, inviteCode), []);
  const playback = useMemo(() => new Playback(follower), []);
  const error = useTask((signal) => follower.follow(signal), []);
  const state = useStore(playback);
  const game = useMemo(() => withRulings(state.game, state.log), [state.game, state.log]);
  useTitle(game?.decision ? "Your move" : game && seatNames(game).join(" vs "));

  if (error) return html`<${Unavailable} error=${error} />`;
  if (!game) return html`<p class="page quiet" role="status">Loading…</p>`;
  const View = game.result ? Result : game.board ? Table : Lobby;
  return html`
    <${InGame} game=${game}>
      <${View} ...${state} game=${game} follower=${follower} playback=${playback} me=${me} inviteCode=${inviteCode} />
    <//>`;
}
