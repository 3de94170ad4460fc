// Keeps up with a game or the inbox through its stream of Server-Sent Events.

import { openStream } from "./api.js";

// The server sends a comment every 25 seconds, so a connection that is silent for this long has died.
const SILENCE_MS = 60_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;
// A stream that has lasted this long was sound, so the next is opened without a pause.
const SOUND_STREAM_MS = 10_000;
const HIDDEN_TAB_PAUSE_MS = 5000;

/**
 * Runs until `isOver()`. It listens to the stream at `path()`, and gives `receive` the data of the messages that have
 * arrived together. Before each stream it calls `catchUp`, which must read the same news with ordinary requests. Those
 * are what shows a lost connection, notices a sign-out, and throws if the server refuses.
 *
 * A browser has only six connections to a server. So a hidden tab opens no stream, and catches up every few seconds.
 */
export async function keepUp({ path, receive, catchUp, isOver = () => false }, signal) {
  let pause = 0;
  for (;;) {
    await catchUp();
    if (isOver()) return;
    await untilHiddenOrShown(signal, async (interrupted) => {
      await sleep(document.hidden ? HIDDEN_TAB_PAUSE_MS : pause, interrupted);
      if (document.hidden || interrupted.aborted) return;
      const openedAt = Date.now();
      for await (const messages of messagesFrom(path(), interrupted)) receive(messages);
      const wasSound = interrupted.aborted || Date.now() - openedAt > SOUND_STREAM_MS;
      pause = wasSound ? 0 : Math.min(Math.max(2 * pause, FIRST_PAUSE_MS), LONGEST_PAUSE_MS);
    });
    signal.throwIfAborted();
    if (isOver()) return;
  }
}

/** Runs `task` with a signal that also aborts when the tab is hidden or shown. */
async function untilHiddenOrShown(signal, task) {
  const changed = new AbortController();
  const interrupt = () => changed.abort();
  document.addEventListener("visibilitychange", interrupt);
  try {
    await task(AbortSignal.any([signal, changed.signal]));
  } finally {
    document.removeEventListener("visibilitychange", interrupt);
    changed.abort();
  }
}

/** Ends early if the signal aborts. */
async function sleep(milliseconds, signal) {
  if (!milliseconds || signal.aborted) return;
  await new Promise((resume) => {
    signal.addEventListener("abort", resume);
    setTimeout(resume, milliseconds);
  });
}

/** Yields lists of messages' data. It simply ends when the stream is refused, ends, breaks or falls silent. */
async function* messagesFrom(path, signal) {
  const silent = new AbortController();
  const startTimer = () => setTimeout(() => silent.abort(), SILENCE_MS);
  let timer = startTimer();
  let unfinished = "";
  try {
    const response = await openStream(path, AbortSignal.any([signal, silent.signal]));
    if (!response.ok) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      // The server puts all of a message's data on one line.
      const lines = (unfinished + part.value).split("\n");
      unfinished = lines.pop();
      const data = lines.filter((line) => line.startsWith("data:"));
      if (data.length) yield data.map((line) => JSON.parse(line.slice("data:".length)));
    }
  } catch {
    // The requests of `catchUp` find out what is wrong.
  } finally {
    clearTimeout(timer);
  }
}
