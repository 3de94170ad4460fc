import { useTitle } from "../lib/hooks.js";
import { redirect } from "../lib/router.js";
import { html, useLayoutEffect } from "../lib/ui.js";
import { SignInFirst } from "../parts/entrance.js";

/** Once the player is signed in, it goes on to the page that the parameter `back` names. */
export function SignInPage({ me, query }) {
  useTitle("Sign in");
  const back = query.get("back") ?? "/";
  useLayoutEffect(() => {
    if (me) redirect(back);
  }, [me]);
  if (me) return null;
  return html`
    <${SignInFirst} to="play">
      ${back.startsWith("/games/") && html`<p class="quiet">Afterwards you are back at the game.</p>`}
    <//>`;
}
