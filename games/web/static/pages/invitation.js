// An invite link opens a private game only while that waits for players. Afterwards the server hides the game from
// everyone without a seat, just as if it did not exist. This page says what has become of such a link.

import { GamePage } from "../game/page.js";
import { get, insist } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { DeadEnd } from "../parts/dead-end.js";
import { Entrance } from "../parts/entrance.js";
import { Loaded } from "../parts/forms.js";

/** "open" if the game can be shown. Otherwise "started", "wrong link", or "unknown" to someone who is signed out. */
async function stateOfLink(id, code, signal) {
  try {
    await get(`/games/${id}?${new URLSearchParams({ invite_code: code })}`, signal);
    return "open";
  } catch (problem) {
    if (problem.code === "not_authenticated") return "unknown";
    if (problem.code !== "not_found") throw problem;
  }
  // The link opens no lobby, so joining is sure to be refused. Only someone with the right code is told the true reason.
  const refusal = await insist("POST", `/games/${id}/join`, { invite_code: code }, { signal }).catch((error) => error);
  return ["game_full", "wrong_status"].includes(refusal.code) ? "started" : "wrong link";
}

const Started = () => html`
  <${DeadEnd} title="This game has already started">
    Every seat was taken before you came, and the game is private. Ask your friend for a new one, or start your own.
  <//>`;

const WrongLink = () => html`
  <${DeadEnd} title="This invite link is not complete">Part of it is missing or wrong. Ask your friend to send it again.<//>`;

const Unknown = () => html`
  <div class="page narrow">
    <h1>This invitation is not open</h1>
    <p>The game has already started, unless the link was not copied whole. If you have a seat in it, sign in to play.</p>
    <${Entrance} first="in" />
  </div>`;

const PAGES = { open: GamePage, started: Started, "wrong link": WrongLink, unknown: Unknown };

export function Invitation(props) {
  const link = useLoad((signal) => stateOfLink(props.id, props.query.get("invite"), signal));
  return html`<${Loaded} from=${link}>${(state) => html`<${PAGES[state]} ...${props} />`}<//>`;
}
