// Who has entered a tournament that has not started, and the link that brings in more.

import { html } from "../../lib/ui.js";
import { Avatar } from "../../parts/avatar.js";
import { Copyable } from "../../parts/forms.js";
import { EntrantName, useCurrent } from "./context.js";
import { Shortened } from "./shortened.js";

const MOST_SHOWN = 32;
const STATES = { invited: "Invited", playing: "In" };

export function Entrants() {
  const entrants = [...useCurrent().roster.values()];
  const invited = entrants.filter(({ state }) => state === "invited").length;
  const row = ({ number, name, kind, bot, state }) => html`
    <li key=${number} class="lobby-seat">
      <${Avatar} name=${name} kind=${kind} bot=${bot} />
      <b><${EntrantName} number=${number} linked /></b>
      <span class="tag seat-is-${state}">${STATES[state]}</span>
    </li>`;
  const list = (shown) =>
    shown.length ? html`<ol class="ruled">${shown.map(row)}</ol>` : html`<p class="empty-list">Nobody has entered.</p>`;
  return html`
    <section class="panel">
      <h2>Entrants</h2>
      ${invited > 0 && html`<p class="quiet">${entrants.length - invited} in, and ${invited} still to answer.</p>`}
      <${Shortened} items=${entrants} most=${MOST_SHOWN} keep=${({ isMe }) => isMe} noun="entrants">${list}<//>
    </section>`;
}

/** For the organiser, who alone is given a private tournament's code. */
export function InviteLink() {
  const { id, status, invite_code } = useCurrent().tournament;
  const isOpen = status === "signup";
  return html`
    <section class="panel">
      <h2>${isOpen ? "Invite players" : "Share it"}</h2>
      <p class="quiet">
        Whoever has this link can ${isOpen ? "join, even if they have no account yet" : "follow the results"}.
      </p>
      <${Copyable} label="Link to the tournament"
        text="${location.origin}/#/tournaments/${id}${invite_code ? `?invite=${invite_code}` : ""}" />
    </section>`;
}
