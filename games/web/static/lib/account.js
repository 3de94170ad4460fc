import { send } from "./api.js";
import { session, setSession } from "./session.js";

export async function signIn(username, password) {
  const { id, token } = await send("POST", "/tokens", { username, password, name: "browser" });
  const me = await send("GET", "/me", undefined, { token });
  setSession({ username: me.username, token, tokenId: id });
}

export async function signUp(fields) {
  const { username, token } = await send("POST", "/players", fields);
  await adoptOnlyToken(username, token);
}

export async function changePassword(fields) {
  const { token } = await send("POST", "/me/password", fields);
  await adoptOnlyToken(session.value.username, token);
}

/** The token's id is needed to revoke it when signing out. */
async function adoptOnlyToken(username, token) {
  const page = await send("GET", "/tokens", undefined, { token }).catch(() => null);
  setSession({ username, token, tokenId: page?.results[0].id });
}

export async function signOut() {
  const { token, tokenId } = session.value;
  setSession(null);
  await send("DELETE", `/tokens/${tokenId}`, undefined, { token }).catch(() => null);
}
