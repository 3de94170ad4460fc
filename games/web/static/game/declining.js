// Declining an invitation to a game, and what its creator hears of that.

import { useInbox } from "../lib/inbox.js";
import { html, useState } from "../lib/ui.js";
import { Field, Form } from "../parts/forms.js";
import { Reason } from "../parts/lobby-news.js";
import { Modal } from "../parts/modal.js";

const LONGEST_REASON = 200;

/** `leave` is called with `{ reason }`. */
export function Decline({ game, leave }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const question = html`
    <${Modal} title="Decline the invitation?" onClose=${close}>
      <${Form} onSend=${leave} button="Decline it" beside=${html`<button type="button" onClick=${close}>Go back</button>`}>
        <${Field} label="Reason" hint="Optional. Only ${game.creator} sees it." name="reason" maxlength=${LONGEST_REASON} />
      <//>
    <//>`;
  return html`<button type="button" onClick=${() => setAsking(true)}>Decline</button>${isAsking && question}`;
}

/** For the creator: who has declined, and why. Only the inbox tells of that. */
export function Refusals({ game }) {
  const { items } = useInbox();
  const isSeated = (name) => game.seats.some((seat) => seat.name === name);
  const refusals = items.filter((item) => item.type === "declined" && item.game === game.id && !isSeated(item.by));
  const note = ({ seq, by, reason }) => html`<p key=${seq}>${by} has declined. <${Reason} reason=${reason} /></p>`;
  return html`<div role="status">${refusals.map(note)}</div>`;
}
