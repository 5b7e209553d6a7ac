// A puzzle's page can be read, scrolled and ticked before the app arrives. This carries all that
// over to the screen that the app draws in its place.

const SCROLLING = ["main", ".scroller"];
const TICKS = ".recipe input";

/** @param {ParentNode} screen */
function ticksIn(screen) {
  return /** @type {HTMLInputElement[]} */ ([...screen.querySelectorAll(TICKS)]);
}

export function carryOver() {
  const page = /** @type {Element} */ (document.querySelector(".static"));
  // The app changes the address, and a browser then reads these again.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);

  // An element forgets how far it was scrolled as soon as it is removed.
  const measure = () => SCROLLING.map((selector) => page.querySelector(selector)?.scrollTop ?? 0);
  let scrolled = measure();
  page.addEventListener("scroll", () => page.isConnected && (scrolled = measure()), { capture: true });

  const restore = () => {
    // The cards have been dealt once already.
    for (const animation of document.getAnimations()) animation.finish();
    // In the app, ticking a row ticks those above it.
    const lastTicked = ticksIn(document)[ticksIn(page).findLastIndex((box) => box.checked)];
    if (lastTicked && !lastTicked.checked) lastTicked.click();
    SCROLLING.forEach((selector, at) => document.querySelector(selector)?.scrollTo(0, scrolled[at]));
  };
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(restore);
  });
  observer.observe(page.parentNode ?? document, { childList: true });
}
