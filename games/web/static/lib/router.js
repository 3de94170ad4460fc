// The page is named after the # of the address, so the server needs to know none of them.

import { Store } from "./store.js";

function read() {
  const [path, query] = location.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query) };
}

export const route = new Store(read());

addEventListener("hashchange", () => route.set(read()));

export function go(path) {
  location.hash = path;
}
