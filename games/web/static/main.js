// The client's entry point: which page is shown for which address.

import { GamePage } from "./game/page.js";
import { Replay } from "./game/replay.js";
import { loadCatalogue } from "./lib/catalogue.js";
import { useLoad } from "./lib/hooks.js";
import { route } from "./lib/router.js";
import { session } from "./lib/session.js";
import { finishEarlierSignOuts } from "./lib/sign-out.js";
import { useStore } from "./lib/store.js";
import { html, render } from "./lib/ui.js";
import { Bots } from "./pages/bots.js";
import { Invitation } from "./pages/invitation.js";
import { Leaderboard } from "./pages/leaderboard.js";
import { MyGames } from "./pages/my-games.js";
import { NewGame } from "./pages/new-game/page.js";
import { NewTournament } from "./pages/new-tournament/page.js";
import { Profile } from "./pages/profile.js";
import { Settings } from "./pages/settings/page.js";
import { SignInPage } from "./pages/sign-in.js";
import { TournamentPage } from "./pages/tournament/page.js";
import { Tournaments } from "./pages/tournaments.js";
import { Welcome } from "./pages/welcome.js";
import { DeadEnd } from "./parts/dead-end.js";
import { SignInFirst } from "./parts/entrance.js";
import { Loaded } from "./parts/forms.js";
import { Header } from "./parts/header.js";
import { Notices } from "./parts/notices.js";

const Home = (props) => html`<${props.me ? MyGames : Welcome} ...${props} />`;
const Game = (props) => html`<${props.query.get("invite") ? Invitation : GamePage} ...${props} />`;
const NotFound = () => html`<${DeadEnd} title="There is no such page">Check that the address is complete.<//>`;

/** A page gets the pattern's group as its `id`. One with `signInTo` needs an account. */
const ROUTES = [
  { pattern: /^\/$/, Page: Home },
  { pattern: /^\/sign-in$/, Page: SignInPage },
  { pattern: /^\/new$/, Page: NewGame, signInTo: "start a game" },
  { pattern: /^\/games\/([\w-]+)$/, Page: Game },
  { pattern: /^\/games\/([\w-]+)\/replay$/, Page: Replay },
  { pattern: /^\/players\/([\w-]+)$/, Page: Profile },
  { pattern: /^\/bots$/, Page: Bots },
  { pattern: /^\/tournaments$/, Page: Tournaments },
  { pattern: /^\/tournaments\/new$/, Page: NewTournament, signInTo: "make a tournament" },
  { pattern: /^\/tournaments\/([\w-]+)$/, Page: TournamentPage },
  { pattern: /^\/leaderboard$/, Page: Leaderboard },
  { pattern: /^\/settings$/, Page: Settings, signInTo: "change your settings" },
];

function CurrentPage({ me }) {
  const { path, query } = useStore(route);
  const { pattern, Page, signInTo } = ROUTES.find(({ pattern }) => pattern.test(path)) ?? { Page: NotFound };
  if (signInTo && !me) return html`<${SignInFirst} to=${signInTo} />`;
  // With a new key, a page starts afresh for another address or another player.
  const key = `${path}?${query} ${me?.username}`;
  return html`<${Page} key=${key} me=${me} id=${pattern?.exec(path)[1]} query=${query} />`;
}

function App() {
  const me = useStore(session);
  const catalogue = useLoad(loadCatalogue);
  return html`
    <${Header} me=${me} />
    <${Notices} />
    <main tabindex="-1"><${Loaded} from=${catalogue}>${() => html`<${CurrentPage} me=${me} />`}<//></main>`;
}

// Start each page at its top, for screen readers too, as a browser does after following a link.
route.subscribe(() => {
  document.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, 0);
});

render(html`<${App} />`, document.getElementById("app"));
finishEarlierSignOuts();
