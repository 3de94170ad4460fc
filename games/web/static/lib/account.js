// The ways to get a session: signing in, signing up and changing the password.

import { insist, send } from "./api.js";
import { session, setSession } from "./session.js";

export async function signIn(username, password) {
  const { id, token } = await send("POST", "/tokens", { username, password, name: "browser" });
  // The name may have been typed in another letter case.
  const me = await insist("GET", "/me", undefined, { token });
  setSession({ username: me.username, token, tokenId: id });
}

export async function signUp(fields) {
  const { username, token } = await send("POST", "/players", fields);
  await startSession(username, token);
}

export async function changePassword(fields) {
  const { token } = await send("POST", "/me/password", fields);
  await startSession(session.value.username, token);
}

/** For a token that came without its id, which signing out needs. The account has no other token at this point. */
async function startSession(username, token) {
  const tokens = await insist("GET", "/tokens", undefined, { token });
  setSession({ username, token, tokenId: tokens.results[0].id });
}
