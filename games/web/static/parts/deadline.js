import { useNow } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { duration, MINUTE } from "../lib/words.js";

/** Counts down to a time, and stands out in its last minute. */
export function Deadline({ at }) {
  const seconds = (new Date(at) - useNow()) / 1000;
  return html`
    <time class="deadline ${seconds < MINUTE ? "near" : ""}" datetime=${at} title=${new Date(at).toLocaleString()}>
      ${duration(seconds)} left
    </time>`;
}
