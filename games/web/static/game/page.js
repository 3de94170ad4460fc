import { cardIn } from "../lib/catalogue.js";
import { useTask, useTitle } from "../lib/hooks.js";
import { useStore } from "../lib/store.js";
import { html, useMemo } from "../lib/ui.js";
import { Faces } from "../parts/card.js";
import { SignInFirst } from "../parts/entrance.js";
import { ErrorNote } from "../parts/forms.js";
import { Follower } from "./follower.js";
import { Lobby } from "./lobby.js";
import { Result } from "./result.js";
import { Table } from "./table.js";

export function Unavailable({ error }) {
  if (error.status === 401) return html`<${SignInFirst} to="see this game" />`;
  return html`
    <div class="page narrow">
      <h1>This game cannot be shown</h1>
      <${ErrorNote} error=${error} />
      ${error.status === 404 && html`<p>It may be private, or it may have started without you.</p>`}
      <a href="#/">Go to the start</a>
    </div>`;
}

export function GamePage({ id, me, query }) {
  const follower = useMemo(() => new Follower(id, query.get("invite")), []);
  const error = useTask((signal) => follower.follow(signal), []);
  const state = useStore(follower);
  const { game } = state;
  const names = game?.seats.map((seat) => seat.name ?? "?").join(" vs ");
  useTitle(game?.decision ? "Your move" : names);

  if (error) return html`<${Unavailable} error=${error} />`;
  if (!game) return html`<p class="page quiet" role="status">Loading…</p>`;
  const View = game.result ? Result : game.board ? Table : Lobby;
  return html`
    <${Faces} value=${cardIn(game)}>
      <${View} ...${state} follower=${follower} me=${me} inviteCode=${query.get("invite")} />
    <//>`;
}
