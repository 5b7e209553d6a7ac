// Serves a written page until the app has come. It shows what written pages can show, and marks any
// other tap as waiting. The app then makes the same presses (see src/app/browser/written_page.rs),
// and takeover.js makes the taps that wait.

import { followLink } from "./early-link.js";
import { pageAt, showHand, showPage } from "./early-screen.js";

const root = document.documentElement;
/** A debug build has none. */
const page = /** @type {HTMLElement} */ (document.querySelector(".static") ?? document.createElement("div"));
const SLOTS = page.querySelectorAll(".slots > *").length;

export const waiting = {
  /** @type {Element[]} From a tap that changes what the keypad means, such as on the target, every tap on the hand or the keypad. */
  edits: [],
  /** @type {Set<Element>} The theme and the language. */
  settings: new Set(),
  /** @type {Element | null} A tap that leads elsewhere. Any later tap is a change of mind. */
  last: null,
};

let cards = page.dataset.cards?.split(" ").map(Number) ?? [];
/** Only the app can read what a keyboard typed, so from then on the cards are not known here. */
let hasTyped = false;
let isAsWritten = root.dataset.page === "puzzle";

/** @param {number | string} press a rank, or a key of the keyboard */
function keep(press) {
  page.dataset.presses = JSON.stringify([...JSON.parse(page.dataset.presses ?? "[]"), press]);
}

function waitForAnswer() {
  const reading = page.querySelector(".reading");
  reading?.replaceChildren();
  reading?.setAttribute("data-waiting", "");
}

/** @param {string} value of a key: the ranks that it enters, or `Backspace` */
function press(value) {
  if (value === "Backspace") {
    keep(value);
    cards = cards.slice(0, -1);
  } else {
    for (const rank of value.split(" ").map(Number)) {
      keep(rank);
      cards = cards.length < SLOTS ? [...cards, rank] : [rank];
    }
  }
  if (!hasTyped) showHand(page, cards, cards.length === SLOTS).catch(waitForAnswer);
}

function changeOfMind() {
  waiting.last?.removeAttribute("data-waiting");
  waiting.last = null;
  isAsWritten = false;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Leaving for a tab or the other language would start the download again, and lose what was done.
  if (control.matches(isAsWritten ? "a:not(nav a)" : "main a")) return;
  event.preventDefault();
  changeOfMind();
  const value = control.getAttribute("value");
  if (value && waiting.edits.length === 0) return press(value);
  control.setAttribute("data-waiting", "");
  if (value || control.closest(".hand, .pad")) waiting.edits.push(control);
  else if (control.matches("header :is(a, .to-dark, .to-light)")) waiting.settings.add(control);
  else waiting.last = control;
}

/** @param {Event} event */
function onChange({ target }) {
  if (!(target instanceof HTMLInputElement && target.matches(".switch input"))) return;
  page.toggleAttribute("data-hides", target.checked);
  isAsWritten = false;
}

/** Each drawing brings a new switch, which is off. */
function setSwitch() {
  const box = /** @type {HTMLInputElement | null} */ (page.querySelector(".switch input"));
  if (box) box.checked = "hides" in page.dataset;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isAtTable = page.isConnected && !root.dataset.covered && page.querySelector(".slots");
  const isTyping = (hasTyped ? /^(.|Backspace|Enter)$/ : /^([\dajqkt]|Backspace)$/i).test(event.key);
  if (!isAtTable || !isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // The app may be listening already, and would take the key twice.
  event.stopImmediatePropagation();
  changeOfMind();
  hasTyped = true;
  keep(event.key);
  waitForAnswer();
}

/** What was pressed belongs to the address that was left. */
function leaveToApp() {
  root.dataset.covered = "app";
  delete page.dataset.presses;
}

async function showFirstScreen() {
  const cause = root.dataset.covered;
  if (cause === "link") cards = await followLink(page);
  else if (cause === "language") await showPage(page, "");
  else return;
  if (root.dataset.covered === cause) delete root.dataset.covered;
}

page.addEventListener("click", onClick);
page.addEventListener("change", onChange);
new MutationObserver(setSwitch).observe(page, { childList: true, subtree: true });
addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("hashchange", () => page.isConnected && leaveToApp());
page.dataset.served = "";
// A hand's page has no templates of its own, and its first tap should not wait for them.
if (SLOTS > 0 && !root.dataset.covered) pageAt("");
showFirstScreen().catch(leaveToApp);
