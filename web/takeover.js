// A written page can be scrolled, ticked and tapped before the app arrives. This carries all that
// over to the screen that the app draws in its place, before that screen is painted.

import { waiting } from "./early-input.js";

const SCROLLING = ["main", ".scroller"];
const CONTROLS = "a, button, input, summary, [tabindex]";

/** @param {Element} control */
function nameOf(control) {
  return control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
}

/**
 * The app's control for one of the page's.
 * @param {Element | null | undefined} control
 */
function counterpart(control) {
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  return controls.find((its) => control && nameOf(its) === nameOf(control));
}

/** @param {HTMLElement} page */
export function carryOver(page) {
  // The app changes the address, and a browser then reads these again.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);

  // An element forgets its scrolling and its focus as soon as it is removed.
  /** @type {Map<Element | null, number>} */
  const scrolled = new Map();
  /** @type {Element | null} */
  let focused = null;
  const remember = () => {
    if (!page.isConnected) return;
    for (const part of SCROLLING.map((selector) => page.querySelector(selector))) scrolled.set(part, part?.scrollTop ?? 0);
    focused = page.querySelector(":focus-visible");
  };
  remember();
  for (const event of ["scroll", "focusin"]) page.addEventListener(event, remember, { capture: true });

  const goal = () => [...page.querySelectorAll("details[open]")].at(-1);
  const steps = () => [
    () => goal()?.matches(".goals > :not(:first-child) > *") && counterpart(goal()?.querySelector("summary"))?.click(),
    ...waiting.edits.map((control) => () => counterpart(control)?.click()),
    // In the app, ticking a row ticks those above it.
    () => counterpart([...(goal() ?? page).querySelectorAll(".recipe :checked")].at(-1))?.click(),
    () => "hides" in page.dataset && /** @type {HTMLElement | null} */ (document.querySelector(".switch input"))?.click(),
    () => {
      // The cards have been dealt once already.
      for (const animation of document.getAnimations()) animation.finish();
      for (const selector of SCROLLING) document.querySelector(selector)?.scrollTo(0, scrolled.get(page.querySelector(selector)) ?? 0);
      counterpart(focused)?.focus({ preventScroll: true });
    },
    // All are found first, since a change of language renames them.
    () => [...waiting.settings, waiting.last].map(counterpart).forEach((control) => control?.click()),
  ];
  const observer = new MutationObserver(() => {
    observer.disconnect();
    // The app draws after each of a frame's callbacks, so each step meets what the last one did.
    if (!("covered" in document.documentElement.dataset)) for (const step of steps()) requestAnimationFrame(step);
  });
  observer.observe(page.parentNode ?? document, { childList: true });
}
