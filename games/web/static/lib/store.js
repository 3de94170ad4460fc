import { useLayoutEffect, useState } from "./ui.js";

/** A value that components can follow. */
export class Store {
  #listeners = new Set();

  constructor(value) {
    this.value = value;
  }

  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener(value);
  }

  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** The store's value. The component renders again whenever that changes. */
export function useStore(store) {
  const [, show] = useState(store.value);
  useLayoutEffect(() => store.subscribe(show), [store]);
  return store.value;
}

/**
 * A JSON value that is kept under a key of "localStorage" or "sessionStorage". It reads as null if there is none, and
 * writing null removes it. A browser may refuse storage, and then nothing is kept.
 */
export function kept(storage, key) {
  return {
    read() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
