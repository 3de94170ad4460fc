import { useTitle } from "../lib/hooks.js";
import { useInbox } from "../lib/inbox.js";
import { html, useState } from "../lib/ui.js";
import { Paged } from "../parts/paged.js";
import { isInvitation, TournamentInvitations, TournamentList } from "../parts/tournament-list.js";

const CURRENT = "status=signup,running&limit=50";

function Section({ heading, query, version, me, none }) {
  return html`
    <section class="panel">
      <h2>${heading}</h2>
      <${Paged} path="/tournaments?${query}" version=${version}>
        ${(tournaments) => html`<${TournamentList} tournaments=${tournaments} me=${me} none=${none} />`}
      <//>
    </section>`;
}

function Own({ me }) {
  const { version } = useInbox();
  const [answers, setAnswers] = useState(0);

  function current(tournaments) {
    const others = tournaments.filter((tournament) => !isInvitation(tournament));
    return html`
      <${TournamentInvitations} tournaments=${tournaments} onAnswer=${() => setAnswers((count) => count + 1)} />
      <${TournamentList} tournaments=${others} me=${me} none="You are in no tournament just now." />`;
  }

  return html`
    <div>
      <section class="panel">
        <h2>My tournaments</h2>
        <${Paged} path="/tournaments?${CURRENT}" version=${version + answers}>${current}<//>
      </section>
      <${Section} heading="My past tournaments" query="status=finished,cancelled&limit=5" version=${version} me=${me}
        none="Those that are over will be here." />
    </div>`;
}

export function Tournaments({ me }) {
  useTitle("Tournaments");
  return html`
    <div class="page ${me ? "" : "medium"}">
      <div class="row spread">
        <h1>Tournaments</h1>
        <a class="button primary" href="#/tournaments/new">New tournament</a>
      </div>
      <div class=${me ? "columns even" : ""}>
        ${me && html`<${Own} me=${me} />`}
        <div>
          <${Section} heading="Public tournaments" query="public=true&${CURRENT}" me=${me}
            none="None is open or running just now." />
          <${Section} heading="Past public tournaments" query="public=true&status=finished&limit=5" me=${me}
            none="None has finished yet." />
        </div>
      </div>
    </div>`;
}
