import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";
import { date } from "../../lib/words.js";
import { readBlocks, unblock } from "../../parts/blocking.js";
import { Act, Loaded } from "../../parts/forms.js";

export function Blocks() {
  const blocks = useLoad(readBlocks);
  const row = ({ username, created_at }) => html`
    <li key=${username} class="beside">
      <span><a href="#/players/${username}">${username}</a><small>Since ${date(created_at)}</small></span>
      <${Act} aria-label="Unblock ${username}" does=${() => unblock(username).then(blocks.reload)}>Unblock<//>
    </li>`;
  const list = (all) =>
    all.length
      ? html`<ul class="ruled">${all.map(row)}</ul>`
      : html`<p class="empty-list">You have blocked nobody.</p>`;
  return html`
    <section class="panel">
      <h2>Blocked players</h2>
      <p class="quiet">They can neither invite you nor join your games and tournaments. Block someone on their profile.</p>
      <${Loaded} from=${blocks}>${list}<//>
    </section>`;
}
