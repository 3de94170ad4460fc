import { useLayoutEffect } from "../../lib/ui.js";

/** Gives the class `tight` to each shelf whose cards do not fit side by side. It then shows them by name. */
function fitShelves(root) {
  // From the last, so that a seat's mats give way before the cards in play beside them.
  const shelves = [...root.querySelectorAll(".shelf")].reverse();
  for (const shelf of shelves) shelf.classList.remove("tight");
  for (const shelf of shelves) shelf.classList.toggle("tight", shelf.scrollWidth > shelf.clientWidth);
}

/** Keeps the shelves under `root` fitted, as the board and the window change. */
export function useFittedShelves(root, board) {
  useLayoutEffect(() => {
    const fit = () => fitShelves(root.current);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [board]);
}
