// The buttons that act on a tournament as a whole.

import { download, insist } from "../../lib/api.js";
import { isOver } from "../../lib/tournaments.js";
import { html } from "../../lib/ui.js";
import { listed, plural } from "../../lib/words.js";
import { Blocking } from "../../parts/blocking.js";
import { Act } from "../../parts/forms.js";
import { ActIfConfirmed } from "../../parts/modal.js";
import { useCurrent } from "./context.js";
import { pathOf } from "./following.js";

export const FEWEST_ENTRANTS = 2;

const LEAVING = {
  title: "Leave the tournament?",
  text: "You resign your running games, and lose those that are left. You cannot come back.",
  yes: "Leave",
};
const CANCELLING = {
  title: "Cancel the tournament?",
  text: "Its running games are cancelled too, and finished ones keep their results. This cannot be undone.",
  yes: "Cancel it",
};

function starting({ entrants, entrant_count }) {
  const leftOut = entrants.filter(({ state }) => state === "invited").map(({ name }) => name);
  const aboutLeftOut = leftOut.length
    ? `${listed(leftOut)} ${leftOut.length > 1 ? "have" : "has"} not accepted, and will be left out.`
    : "Nobody is left out.";
  return {
    title: `Start with ${plural(entrant_count, "entrant")}?`,
    text: `${aboutLeftOut} The first games begin at once, and nobody can join later.`,
    yes: "Start",
  };
}

/** `refresh` has the tournament read again. */
export function Actions({ refresh }) {
  const { tournament, address, me, isOrganiser } = useCurrent();
  const { id, status, organiser, my_state, entrant_count, standings } = tournament;
  // A refusal too is a sign that the page is behind.
  const act = (action, body = {}) => insist("POST", `/tournaments/${id}/${action}`, body).finally(refresh);
  const join = () => act("join", { invite_code: address.inviteCode });
  const saveRecords = () => download(pathOf(address, "/records"), `dominion-tournament-${id}.jsonl`);

  const isOpen = status === "signup";
  const isInvited = my_state === "invited";
  const mayJoin = me && isOpen && my_state !== "playing";
  const mayStart = isOrganiser && isOpen && entrant_count >= FEWEST_ENTRANTS;
  const buttons = [
    mayStart &&
      html`
        <${ActIfConfirmed} class="primary" question=${starting(tournament)} onAsk=${refresh} does=${() => act("start")}>
          Start the tournament
        <//>`,
    mayJoin && html`<${Act} class=${isOrganiser ? "" : "primary"} does=${join}>${isInvited ? "Accept" : "Join"}<//>`,
    isOpen && my_state && html`<${Act} does=${() => act("leave")}>${isInvited ? "Decline" : "Withdraw"}<//>`,
    mayJoin && !isOrganiser && html`<${Blocking} name=${organiser} onBlock=${refresh} />`,
    standings.some(({ played }) => played) && html`<${Act} does=${saveRecords}>Download the records<//>`,
    status === "running" &&
      my_state === "playing" &&
      html`<${ActIfConfirmed} question=${LEAVING} does=${() => act("leave")}>Leave the tournament<//>`,
    isOrganiser &&
      !isOver(tournament) &&
      html`<${ActIfConfirmed} question=${CANCELLING} does=${() => act("cancel")}>Cancel the tournament<//>`,
  ];
  return html`<div class="row tournament-actions">${buttons}</div>`;
}
