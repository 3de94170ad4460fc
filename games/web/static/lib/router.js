// Pages are told apart by what follows the # in the address, so the server serves the same HTML for all of them.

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

/** Like `go`, but the browser's Back button skips the present page. */
export function redirect(path) {
  location.replace(`#${path}`);
}
