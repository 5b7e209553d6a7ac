// A user who taps and types at random. It runs inside the page, where an action takes milliseconds
// and not the tens that a driven one does.

/**
 * Does `count` things to the screen on show, and gives the scenes that it passed through.
 * @param {{seed: number, count: number}} run
 */
export async function actAtRandom({ seed, count }) {
  const TEXTS = [
    "3 3 8 8",
    "1 1 1 1",
    "1/2 -3 0.5 8 = 10",
    "25 50 75 100 3 6 = 952 countdown",
    "4 4 4 4 = 1..20 join",
    "8/(3-8/3) = 8/(1/3) = 24",
    "3 5 3 1: 3+5=8, 8×3=24\n1 1 1 1: no solution",
    "0 4 60 +5 -10 *4 ! e",
    "start 0 goal 56 moves 3 buttons +1 +5",
    "level 2-184",
    "第131关",
    "<b>z",
  ];
  const KEYS = [..."12345678901234+-*/=() ajqknhpsl", "Enter", "Enter", "Backspace", "Backspace", "Escape"];
  /** These leave the page, or open a window of the system's. */
  const LEAVING = /^(Print|打印|Export|导出|Send…|发送…|Full screen|全屏)$/;

  let state = seed + 1;
  /** @param {number} bound */
  const below = (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[below(items.length)];
  /** @param {string} selector */
  const usable = (selector) =>
    /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]).filter(
      (control) => !control.disabled && !control.closest("[inert]") && control.checkVisibility(),
    );
  // Sometimes the worker has answered by the next action, and sometimes it has not.
  const pause = () => new Promise((resolve) => setTimeout(resolve, pick([0, 0, 0, 15])));

  function tap() {
    const controls = usable(below(12) ? ":is(main, dialog, .undo-offer) :is(button, [type=checkbox])" : "header button, nav a, .scrim");
    const staying = controls.filter((control) => control.matches("a") || !LEAVING.test(control.ariaLabel ?? control.innerText));
    // A row of keys is drawn first, so that a grid of two hundred does not crowd out the rest.
    const row = pick([...new Set(staying.map((control) => control.closest("div, ol")))]);
    pick(staying.filter((control) => control.closest("div, ol") === row))?.click();
  }

  async function type() {
    const field = pick(usable("input[type=text], textarea:not([readonly])"));
    const text = pick(TEXTS);
    if (!field) return press();
    for (let length = below(2) ? 0 : text.length; length <= text.length && field.isConnected; length += 1) {
      field.value = text.slice(0, length);
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await pause();
    }
  }

  function press() {
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true, cancelable: true }));
  }

  function paste() {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pick(TEXTS));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }

  function choose() {
    const menu = pick(usable("select"));
    if (!(menu instanceof HTMLSelectElement)) return tap();
    menu.selectedIndex = below(menu.length);
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }

  // Two steps back at once, this user's or the app's, could leave the site and end the run.
  async function goBack() {
    await new Promise((resolve) => setTimeout(resolve, 200));
    // Only an entry that the app made from another has one of the app's behind it.
    if (!JSON.parse(history.state)?.previous) return;
    history.back();
    await new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      setTimeout(resolve, 1000);
    });
  }

  const actions = [...Array(14).fill(tap), press, press, press, type, type, paste, choose, goBack];
  const scenes = new Set();
  for (let done = 0; done < count; done += 1) {
    await pick(actions)();
    await pause();
    scenes.add(document.querySelector(".screen, .duel")?.getAttribute("data-scene"));
  }
  return [...scenes];
}

/**
 * Types each text into the field on show, a key at a time, and waits for what each key leads to.
 * Gives the last status of each.
 * @param {string[]} texts
 */
export async function typeKeyByKey(texts) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("input[type=text]"));
  const status = () => document.querySelector(".result")?.getAttribute("data-status");
  const statuses = [];
  for (const text of texts) {
    for (let length = 0; length <= text.length; length += 1) {
      field.value = text.slice(0, length);
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      // Half a level can be a long search, which the next key ends.
      const patience = performance.now() + (length < text.length ? 50 : 10_000);
      do await new Promise((resolve) => setTimeout(resolve));
      while (status() === "searching" && performance.now() < patience);
    }
    statuses.push(status());
  }
  return statuses;
}
