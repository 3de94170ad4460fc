// Who is signed in, in all tabs: null, or { username, token, tokenId }.

import { kept, Store } from "./store.js";

const saved = kept("localStorage", "dominion.session");

export const session = new Store(saved.read());

export function setSession(value) {
  saved.write(value);
  session.set(value);
}

// Another tab has signed in or out.
addEventListener("storage", () => {
  if (saved.read()?.token !== session.value?.token) session.set(saved.read());
});
