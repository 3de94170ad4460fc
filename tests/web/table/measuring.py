"""Scripts that measure the table in the browser. Each returns a list of what is wrong."""

WHAT_DOES_NOT_FIT = """() => {
  const wrong = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) wrong.push("The page scrolls.");
  for (const box of document.querySelectorAll(".hand, .supply, .prompt, .buttons, .play-area")) {
    const scrolls = getComputedStyle(box).overflowY !== "visible" && box.scrollHeight > box.clientHeight;
    if (scrolls || box.scrollWidth > box.clientWidth + 2) wrong.push(`${box.className} overflows.`);
  }
  for (const part of document.querySelectorAll(".supply .card, .hand .card, .piles, .bar button, .prompt, .tray")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) wrong.push(`Off screen: ${part.innerText}`);
  }
  return wrong;
}"""

WHAT_CANNOT_BE_READ = """() => {
  const SMALLEST_TEXT_PX = 11;
  const wrong = [];
  const hasOwnText = element => [...element.childNodes].some(node => node instanceof Text && node.data.trim());
  for (const element of document.querySelectorAll(".table *")) {
    if (!hasOwnText(element) || !element.checkVisibility() || element.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < SMALLEST_TEXT_PX) wrong.push(`${size} px: ${element.textContent}`);
  }
  const parts = ":is(.supply, .hand, .tray) .card :is(.name, .cost, .left, .note), .nameplate > *";
  for (const part of document.querySelectorAll(parts)) {
    const [inner, outer] = [part, part.closest(".card, .seat")].map(element => element.getBoundingClientRect());
    const sticksOut = inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom + 1;
    if (sticksOut) wrong.push(`Sticks out: ${part.textContent}`);
  }
  for (const name of document.querySelectorAll(":is(.supply, .hand) .name")) {
    const text = document.createRange();
    text.selectNodeContents(name);
    if (text.getClientRects().length > name.textContent.split(" ").length) wrong.push(`Broken: ${name.textContent}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) wrong.push("The page scrolls sideways.");
  return wrong;
}"""
