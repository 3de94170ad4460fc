import { retrying } from "../lib/api.js";
import { isSignOutPending } from "../lib/sign-out.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";

/** Trouble with the connection, shown above every page. */
export function Notices() {
  const isConnectionLost = useStore(retrying) > 0;
  const signOutNotice = html`
    <p class="notice">
      You are signed out here, but the server has not heard of it yet. This browser will tell it as soon as it can: now,
      or on your next visit. To be sure before then, change your password on another device.
    </p>`;
  return html`
    <div role="alert">
      ${isConnectionLost && html`<p class="lost">The connection is lost. Trying again…</p>`}
      ${useStore(isSignOutPending) && signOutNotice}
    </div>`;
}
