import { route } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";

/** Leads to the sign-in page, which comes back to the present one. */
function SignInLink({ path, query }) {
  if (path === "/sign-in") return null;
  const back = new URLSearchParams({ back: query.size ? `${path}?${query}` : path });
  const text = path.startsWith("/games/") ? "Sign in to play" : "Sign in";
  return html`<a class="sign-in" href="#/sign-in?${back}">${text}</a>`;
}

export function Header({ me }) {
  const { path, query } = useStore(route);
  const link = (to, text) => html`<a href="#${to}" aria-current=${to === path ? "page" : undefined}>${text}</a>`;
  return html`
    <header class="top">
      <a class="brand" href="#/">Dominion</a>
      <nav aria-label="Site">
        ${me && link("/", "My games")}
        ${link("/tournaments", "Tournaments")}
        ${link("/leaderboard", "Leaderboard")}
        ${me ? link("/settings", "Settings") : html`<${SignInLink} path=${path} query=${query} />`}
      </nav>
    </header>`;
}
