import { getAll, send } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";
import { Act } from "../../parts/forms.js";

/** The webhooks that a change of password has paused. Most accounts have none, and then nothing is shown. */
export function PausedWebhooks() {
  const webhooks = useLoad((signal) => getAll("/webhooks", signal));
  const paused = webhooks.value?.filter((webhook) => webhook.paused);
  if (!paused?.length) return null;

  const row = ({ id, url }) => html`
    <li key=${id} class="row spread">
      <bdi>${url}</bdi>
      <span class="row">
        <${Act} does=${() => send("POST", `/webhooks/${id}/resume`, {}).then(webhooks.reload)}>Resume<//>
        <${Act} does=${() => send("DELETE", `/webhooks/${id}`).then(webhooks.reload)}>Delete<//>
      </span>
    </li>`;
  return html`
    <section class="panel">
      <h2>Paused webhooks</h2>
      <p>Since your password changed, these get no news of your games. Resume those that you know.</p>
      <ul class="ruled">${paused.map(row)}</ul>
    </section>`;
}
