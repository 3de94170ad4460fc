// Tells a press that is meant from the second half of a double click, which would land on whatever the first brought up.

const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PIXELS = 12;

let pointerType = "mouse";
let lastMeant = null;

/** A click from the keyboard has the `detail` 0. */
export const isTap = (click) => click.detail > 0 && pointerType !== "mouse";

function repeatsLastClick(click) {
  if (!lastMeant || click.detail === 0) return false;
  const distance = Math.hypot(click.clientX - lastMeant.clientX, click.clientY - lastMeant.clientY);
  // A mouse counts its clicks in `detail`. Some touch screens do not.
  const isSoon = click.detail > 1 || click.timeStamp - lastMeant.timeStamp < DOUBLE_CLICK_MS;
  return distance < SAME_SPOT_PIXELS && isSoon;
}

/** An element with `data-repeatable`, such as a stack of Coppers, may be pressed quickly again and again. */
const isRepeatable = (click) => click.target.closest("[data-repeatable]") === lastMeant.button;

/** Props for the element around all controls. They stop second clicks, and the repeats of a key that is held down. */
export const ONE_PRESS_AT_A_TIME = {
  onPointerDownCapture(event) {
    pointerType = event.pointerType;
  },
  onClickCapture(click) {
    if (repeatsLastClick(click) && !isRepeatable(click)) {
      click.stopPropagation();
    } else {
      const { clientX, clientY, timeStamp, target } = click;
      lastMeant = { clientX, clientY, timeStamp, button: target.closest("button") ?? target };
    }
  },
  onKeyDownCapture(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
};
