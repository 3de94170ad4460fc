import { useNow } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { duration } from "../lib/words.js";

export function Deadline({ at }) {
  const seconds = (new Date(at) - useNow()) / 1000;
  return html`
    <time class="deadline ${seconds < 60 ? "near" : ""}" datetime=${at} title=${new Date(at).toLocaleString()}>
      ${duration(seconds)} left
    </time>`;
}
