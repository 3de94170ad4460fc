// Every request to the server goes through here.

import { session, setSession } from "./session.js";
import { Store } from "./store.js";

const ROOT = "/api/v1";
const PASSING_TROUBLE = [0, 429, 502, 503, 504];
const PATIENCE_SECONDS = 15;
const LONGEST_PAUSE_SECONDS = 4;
const WAIT_SECONDS = 25;
const HIDDEN_SECONDS = 5;

/** How many requests are being tried again. */
export const retrying = new Store(0);

/** An answer of the API that is an error (RFC 9457), or no answer at all. */
export class Problem extends Error {
  constructor({ status = 0, code = "unreachable", detail = "The server cannot be reached.", errors }, retryAfter) {
    super(errors ? errors.map((error) => error.detail).join(" ") : detail);
    Object.assign(this, { status, code, retryAfter });
  }
}

/** One try, for a request that must not be made twice. */
export async function send(method, path, body, { signal, headers, token = session.value?.token, as = "json" } = {}) {
  const seconds = PATIENCE_SECONDS + (path.includes("wait=") ? WAIT_SECONDS : 0);
  const limits = [signal, as === "json" && AbortSignal.timeout(1000 * seconds)].filter(Boolean);
  let response;
  try {
    response = await fetch(ROOT + path, {
      method,
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      cache: "no-store",
      signal: AbortSignal.any(limits),
    });
    if (response.ok) return [202, 204].includes(response.status) ? null : await response[as]();
  } catch {
    signal?.throwIfAborted();
    throw new Problem({});
  }
  if (response.status === 401 && token && token === session.value?.token) setSession(null);
  const problem = await response.json().catch(() => ({ status: response.status }));
  throw new Problem(problem, Number(response.headers.get("Retry-After")));
}

/** Tries until there is an answer. For reads, and for all that the API lets a client repeat, such as moves. */
export async function insist(method, path, body, options = {}) {
  let tries = 0;
  try {
    for (;;) {
      try {
        // A long poll would not tell for a long time that the server is back.
        return await send(method, tries ? path.replace(/wait=\d+/, "wait=0") : path, body, options);
      } catch (error) {
        const readAgain = method === "GET" && (error.status >= 500 || error.code === "limit_reached");
        if (!readAgain && !PASSING_TROUBLE.includes(error.status)) throw error;
        if (!tries++) retrying.set(retrying.value + 1);
        const seconds = error.retryAfter || Math.min(0.25 * 2 ** tries, LONGEST_PAUSE_SECONDS);
        await new Promise((resume) => setTimeout(resume, 1000 * seconds));
      }
    }
  } finally {
    if (tries) retrying.set(retrying.value - 1);
  }
}

export const get = (path, signal) => insist("GET", path, undefined, { signal });

/** A long poll. A browser has only six connections to a server, so a hidden tab holds none, and asks now and then. */
export async function poll(path, signal) {
  const shift = new AbortController();
  const shifted = () => shift.abort();
  document.addEventListener("visibilitychange", shifted);
  try {
    if (!document.hidden) return await get(`${path}&wait=${WAIT_SECONDS}`, AbortSignal.any([signal, shift.signal]));
    await new Promise((resume) => {
      shift.signal.onabort = resume;
      setTimeout(resume, 1000 * HIDDEN_SECONDS);
    });
  } catch (error) {
    if (!shift.signal.aborted) throw error;
  } finally {
    document.removeEventListener("visibilitychange", shifted);
  }
  return get(path, signal);
}

export const nextPath = (page) => page.next?.slice(page.next.indexOf(ROOT) + ROOT.length);

export async function getAll(path, signal) {
  const page = await get(path, signal);
  return page.next ? [...page.results, ...(await getAll(nextPath(page), signal))] : page.results;
}

export function createGame(setup) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return insist("POST", "/games", setup, { headers: { "Idempotency-Key": key } });
}

export async function download(path, name) {
  const url = URL.createObjectURL(await send("GET", path, undefined, { as: "blob" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
