import { GamePage } from "./game/page.js";
import { Replay } from "./game/replay.js";
import { retrying } from "./lib/api.js";
import { loadCatalogue } from "./lib/catalogue.js";
import { useLoad, useTitle } from "./lib/hooks.js";
import { route } from "./lib/router.js";
import { session } from "./lib/session.js";
import { useStore } from "./lib/store.js";
import { html, render } from "./lib/ui.js";
import { Home } from "./pages/home.js";
import { NewGame } from "./pages/new-game.js";
import { Leaderboard, Profile } from "./pages/players.js";
import { Settings } from "./pages/settings.js";
import { SignInFirst } from "./parts/entrance.js";
import { Loaded } from "./parts/forms.js";

const ROUTES = [
  { pattern: /^\/$/, Page: Home },
  { pattern: /^\/new$/, Page: NewGame, signInTo: "start a game" },
  { pattern: /^\/games\/([\w-]+)$/, Page: GamePage },
  { pattern: /^\/games\/([\w-]+)\/replay$/, Page: Replay },
  { pattern: /^\/players\/([\w-]+)$/, Page: Profile },
  { pattern: /^\/leaderboard$/, Page: Leaderboard },
  { pattern: /^\/settings$/, Page: Settings, signInTo: "change your settings" },
];

function NotFound() {
  useTitle("No such page");
  return html`<div class="page"><h1>There is no such page</h1><a href="#/">Go to the start</a></div>`;
}

function CurrentPage({ me }) {
  const { path, query } = useStore(route);
  const { pattern, Page, signInTo } = ROUTES.find(({ pattern }) => pattern.test(path)) ?? { Page: NotFound };
  if (signInTo && !me) return html`<${SignInFirst} to=${signInTo} />`;
  return html`<${Page} key=${`${path}?${query} ${me?.username}`} me=${me} id=${pattern?.exec(path)[1]} query=${query} />`;
}

const Header = ({ me }) => html`
  <header class="top">
    <a class="brand" href="#/">Dominion</a>
    <nav aria-label="Site">
      ${me && html`<a href="#/">My games</a>`}
      <a href="#/leaderboard">Leaderboard</a>
      ${me ? html`<a href="#/settings">Settings</a>` : html`<a href="/api/v1/docs">API</a>`}
    </nav>
  </header>`;

function App() {
  const [me, lost, catalogue] = [useStore(session), useStore(retrying), useLoad(loadCatalogue)];
  return html`
    <${Header} me=${me} />
    <div role="alert">${lost > 0 && html`<p class="lost">The connection is lost. Trying again…</p>`}</div>
    <main tabindex="-1"><${Loaded} from=${catalogue}>${() => html`<${CurrentPage} me=${me} />`}<//></main>`;
}

// As after any link, reading starts at the top of the new page.
route.subscribe(() => {
  document.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, 0);
});

render(html`<${App} />`, document.getElementById("app"));
