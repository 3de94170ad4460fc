// Cards that fly from where they were to where they are. The table is right without them; they only lead the eye.

import { html, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { FaceDown, SmallCard } from "../../parts/card.js";
import { prefersStillness } from "../story/playback.js";

const FLIGHT_MS = 420;
const STAGGER_MS = 55;
const MOST_CARDS_AN_EVENT = 3;
// More new events than this are a jump, as after skipping, and no single move.
const MOST_EVENTS = 12;

/** The middle of the element whose `data-zone` stands for that zone, or null if there is none. */
function middleOf(root, zone, seat, card) {
  const name = { supply: `supply-${card}`, trash: "trash" }[zone] ?? `${seat}-${zone}`;
  const box = root.querySelector(`[data-zone="${name}"]`)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}

function flightsOf(root, { seq, seat, cards, count, from, to }) {
  if (!from || !to) return [];
  const flights = Array.from({ length: Math.min(count, MOST_CARDS_AN_EVENT) }, (_, place) => {
    const id = cards?.[place];
    return { key: `${seq}-${place}`, id, start: middleOf(root, from, seat, id), end: middleOf(root, to, seat, id) };
  });
  return flights.filter(({ start, end }) => start && end);
}

function Flight({ id, start, end, delay }) {
  const element = useRef();
  useLayoutEffect(() => {
    const path = { translate: [start, end], opacity: [1, 1, 1, 1, 0] };
    element.current.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-in-out" });
  }, []);
  return html`<div class="flight" ref=${element}>${id ? html`<${SmallCard} id=${id} />` : html`<${FaceDown} count=${1} />`}</div>`;
}

export function Flights({ root, log }) {
  const [flights, setFlights] = useState([]);
  const eventsSeen = useRef(log.length);
  useLayoutEffect(() => {
    const fresh = log.slice(eventsSeen.current);
    eventsSeen.current = log.length;
    if (!fresh.length || fresh.length > MOST_EVENTS || prefersStillness()) return;
    setFlights(fresh.flatMap((event) => flightsOf(root.current, event)));
  }, [log]);
  return html`
    <div class="flights" aria-hidden="true">
      ${flights.map((flight, place) => html`<${Flight} ...${flight} delay=${place * STAGGER_MS} />`)}
    </div>`;
}
