// Every request to the server goes through here.

import { inPlayersWords } from "./problems.js";
import { session, setSession } from "./session.js";
import { Store } from "./store.js";

const ROOT = "/api/v1";
const NO_ANSWER = 0;
const UNAUTHORIZED = 401;
const SERVER_ERROR = 500;
const STATUSES_WITHOUT_BODY = [202, 204];
const STATUSES_WORTH_A_RETRY = [NO_ANSWER, 429, 502, 503, 504];

const TIMEOUT_SECONDS = 15;
const FIRST_PAUSE_SECONDS = 0.5;
const LONGEST_PAUSE_SECONDS = 4;
const DOWNLOAD_START_SECONDS = 60;

const milliseconds = (seconds) => 1000 * seconds;

/** How many requests are being tried again. */
export const retrying = new Store(0);

/** An error that the API has answered with, or the lack of any answer. Its `message` is fit to show to a player. */
export class Problem extends Error {
  constructor({ status = NO_ANSWER, code = "unreachable", ...details }, request) {
    super(inPlayersWords({ code, ...details }, request));
    Object.assign(this, { status, code, retryAfter: details.retryAfter });
  }
}

const authorization = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** Sends a request once. Use it for those that must not be made twice. `as` is "json" or "blob". */
export async function send(method, path, body, { signal, headers, token = session.value?.token, as = "json" } = {}) {
  // A download may take as long as it likes.
  const timeout = as === "json" && AbortSignal.timeout(milliseconds(TIMEOUT_SECONDS));
  let response;
  try {
    response = await fetch(ROOT + path, {
      method,
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...authorization(token), ...headers },
      cache: "no-store",
      signal: AbortSignal.any([signal, timeout].filter(Boolean)),
    });
    if (response.ok) return STATUSES_WITHOUT_BODY.includes(response.status) ? null : await response[as]();
  } catch {
    signal?.throwIfAborted();
    throw new Problem({}, { path, body });
  }
  if (response.status === UNAUTHORIZED && token && token === session.value?.token) setSession(null);
  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({ status: response.status }));
  throw new Problem({ ...problem, retryAfter: Number(response.headers.get("Retry-After")) }, { path, body });
}

function isWorthARetry(method, problem) {
  if (STATUSES_WORTH_A_RETRY.includes(problem.status)) return true;
  // For a GET, `limit_reached` means that too many long polls and streams are open just now.
  return method === "GET" && (problem.status >= SERVER_ERROR || problem.code === "limit_reached");
}

/** Sends a request until there is an answer. Use it for reads, and for writes that are safe to repeat, like moves. */
export async function insist(method, path, body, options = {}) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await send(method, path, body, options);
      } catch (problem) {
        if (!isWorthARetry(method, problem)) throw problem;
        if (failures === 0) retrying.set(retrying.value + 1);
        const pause = problem.retryAfter || Math.min(FIRST_PAUSE_SECONDS * 2 ** failures, LONGEST_PAUSE_SECONDS);
        failures++;
        await new Promise((resume) => setTimeout(resume, milliseconds(pause)));
      }
    }
  } finally {
    if (failures) retrying.set(retrying.value - 1);
  }
}

export const get = (path, signal) => insist("GET", path, undefined, { signal });

/** The response of a stream, for `stream.js` to read. The browser's own `EventSource` cannot send a token. */
export const openStream = (path, signal) =>
  fetch(ROOT + path, { headers: authorization(session.value?.token), cache: "no-store", signal });

/** The path of the page after this one of a list, if there is one. */
export const nextPath = (page) => page.next?.slice(page.next.indexOf(ROOT) + ROOT.length);

/** The results of all pages of a list. */
export async function getAll(path, signal) {
  const page = await get(path, signal);
  return page.next ? [...page.results, ...(await getAll(nextPath(page), signal))] : page.results;
}

/** 128 random bits as text. `crypto.randomUUID` would need HTTPS. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The key makes the request safe to repeat. */
export const createGame = (setup) => insist("POST", "/games", setup, { headers: { "Idempotency-Key": randomKey() } });

/** Saves the answer as a file. A plain link would not send the token. */
export async function download(path, name) {
  const url = URL.createObjectURL(await send("GET", path, undefined, { as: "blob" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), milliseconds(DOWNLOAD_START_SECONDS));
}
