// Signing out ends the session in this browser at once, and revokes its token as soon as the server can be reached.

import { send } from "./api.js";
import { session, setSession } from "./session.js";
import { kept, Store } from "./store.js";

const RETRY_MILLISECONDS = 5000;
const CODES_OF_A_DEAD_TOKEN = ["not_authenticated", "not_found"];

/** The sessions whose tokens are still to be revoked. They are kept, so that a later visit can finish the job. */
const unrevoked = kept("localStorage", "dominion.unrevoked");

/** Whether a token is still valid because revoking it has failed so far. */
export const isSignOutPending = new Store(false);

async function revoke({ token, tokenId }) {
  try {
    await send("DELETE", `/tokens/${tokenId}`, undefined, { token });
  } catch (problem) {
    if (!CODES_OF_A_DEAD_TOKEN.includes(problem.code)) {
      isSignOutPending.set(true);
      setTimeout(() => revoke({ token, tokenId }), RETRY_MILLISECONDS);
      return;
    }
  }
  const others = (unrevoked.read() ?? []).filter((other) => other.token !== token);
  unrevoked.write(others.length ? others : null);
  if (!others.length) isSignOutPending.set(false);
}

export function signOut() {
  const { token, tokenId } = session.value;
  unrevoked.write([...(unrevoked.read() ?? []), { token, tokenId }]);
  setSession(null);
  return revoke({ token, tokenId });
}

export function finishEarlierSignOuts() {
  for (const earlier of unrevoked.read() ?? []) revoke(earlier);
}
