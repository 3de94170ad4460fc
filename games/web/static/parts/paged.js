import { get, nextPath } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/ui.js";
import { Act, Loaded } from "./forms.js";

/** One of the API's lists, with a button for its next page. It is read anew when `version` changes. */
export function Paged({ path, version, children }) {
  const list = useLoad((signal) => get(path, signal), [path, version]);
  async function more() {
    const page = await get(nextPath(list.value));
    list.set({ ...page, results: [...list.value.results, ...page.results] });
  }
  return html`
    <${Loaded} from=${list}>${(page) => children(page.results)}<//>
    ${list.value?.next && html`<p><${Act} does=${more}>Show more<//></p>`}`;
}
