import { get, nextPath } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { html, useState } from "../lib/ui.js";
import { Loaded } from "./forms.js";

/** The first `count` pages of a list, as one page. */
async function firstPages(path, count, signal) {
  const page = await get(path, signal);
  if (count === 1 || !page.next) return page;
  const rest = await firstPages(nextPath(page), count - 1, signal);
  return { results: [...page.results, ...rest.results], next: rest.next };
}

/**
 * One of the API's lists, passed to the child function, with a button that adds a page. All the pages that are shown
 * are read again then, and when `version` changes, so a list that has shifted meanwhile has no gap and no double.
 */
export function Paged({ path, version, children }) {
  const [count, setCount] = useState(1);
  const list = useLoad((signal) => firstPages(path, count, signal), [path, count, version]);
  const more = html`<button type="button" class="show-more" onClick=${() => setCount(count + 1)}>Show more</button>`;
  return html`
    <${Loaded} from=${list}>${(page) => children(page.results)}<//>
    ${list.value?.next && more}`;
}
