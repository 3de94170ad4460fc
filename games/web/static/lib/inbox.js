// Follows the signed-in player's inbox, which has an item for each piece of news from their games.

import { get } from "./api.js";
import { session } from "./session.js";
import { Store, useStore } from "./store.js";
import { keepUp } from "./stream.js";
import { useEffect } from "./ui.js";

const REFRESH_MS = 25_000;

/** Its value is { items, version }. All components that use it share one connection. */
class Inbox extends Store {
  #users = 0;
  #stop = null;

  constructor() {
    super({ items: [], version: 0 });
  }

  /** Follows the inbox until every user has called the function that this returns. */
  use() {
    if (this.#users++ === 0) {
      this.#stop = new AbortController();
      // It fails only when it is stopped, or when the token is refused, which signs the player out.
      this.#follow(this.#stop.signal).catch(() => null);
    }
    return () => --this.#users === 0 && this.#stop.abort();
  }

  get #lastSeq() {
    return this.value.items.at(-1)?.seq ?? 0;
  }

  #follow(signal) {
    const refresh = () => document.hidden || this.set({ ...this.value, version: this.value.version + 1 });
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", refresh, { signal });
    const path = () => `/me/stream?after=${this.#lastSeq}`;
    const catchUp = async () => this.#add((await get(`/me/inbox?after=${this.#lastSeq}`, signal)).items);
    return keepUp({ path, catchUp, receive: (items) => this.#add(items) }, signal);
  }

  #add(items) {
    const unseen = items.filter(({ seq }) => seq > this.#lastSeq);
    if (unseen.length) this.set({ items: [...this.value.items, ...unseen], version: this.value.version + 1 });
  }
}

/** By token. They are kept, so that the next page need not read the whole inbox again. */
const inboxes = new Map();

/**
 * The inbox's `items`, and a `version` to reload lists by. That rises with every new item. While the tab is visible it
 * also rises every 25 seconds, because some changes, such as a new open game, bring no item.
 */
export function useInbox() {
  const { token } = session.value;
  if (!inboxes.has(token)) inboxes.set(token, new Inbox());
  const inbox = inboxes.get(token);
  useEffect(() => inbox.use(), [inbox]);
  return useStore(inbox);
}
