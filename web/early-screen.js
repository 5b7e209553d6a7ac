// Draws screens before the app has come, from the pages that the build wrote. It knows where a
// puzzle's page lies, and nothing of any game. src/app/ui/pages/front.rs writes the templates.

const root = document.documentElement;
const FOLDER = new URL(root.lang === "en" ? "../" : "../zh/", import.meta.url);
/** What a card can change. The keypad stays, with any finger or focus that is on it. */
const PARTS = ".slots > *, .aim, .reading, .tools";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();
let latest = 0;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function one(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {URL} address */
async function download(address) {
  const response = await fetch(address, { priority: "high" });
  if (!response.ok) throw new Error(`${address} was not found`);
  // Its links are made absolute, since they will stand in a page at another depth.
  const html = (await response.text()).replaceAll(/ href="([^"]*)"/g, (_, href) => ` href="${new URL(href, address)}"`);
  return new DOMParser().parseFromString(html, "text/html");
}

/** @param {string} path within the folder of the visitor's language */
export function pageAt(path) {
  const page = pages.get(path) ?? download(new URL(path, FOLDER));
  pages.set(path, page);
  page.catch(() => pages.delete(path));
  return page;
}

if (root.dataset.page === "front" && document.querySelector(`.static[data-language="${root.lang}"]`)) {
  pages.set("", Promise.resolve(document));
}

/**
 * A copy of part of a page. What a puzzle's page says about itself belongs to its own address.
 * @param {string} path
 * @param {string} selector
 */
async function partOf(path, selector) {
  const part = document.importNode(one(await pageAt(path), `.static ${selector}`), true);
  if (path) part.querySelector(".about")?.remove();
  return part;
}

/**
 * Puts another page's whole screen in the place of this one's.
 * @param {Element} page
 * @param {string} path
 */
export async function showPage(page, path) {
  const frame = await partOf(path, ".frame");
  one(page, ".frame").replaceWith(frame);
  if (page.isConnected) document.title = (await pageAt(path)).title;
}

/** @param {number[]} cards */
export function pathOfHand(cards) {
  return `24/${[...cards].sort((a, b) => a - b).join("-")}/`;
}

/**
 * @param {Document} front
 * @param {number[]} cards
 */
function screenFor(front, cards) {
  const copy = (/** @type {string} */ which) => document.importNode(/** @type {HTMLTemplateElement} */ (one(front, `template[${which}]`)).content, true);
  const screen = copy(`data-count="${cards.length}"`);
  cards.forEach((rank, at) => {
    const slot = `.slots > :nth-child(${at + 1})`;
    one(screen, slot).replaceWith(one(copy(`data-rank="${rank}"`), slot));
  });
  return screen;
}

/**
 * Shows the cards at once, and a whole hand's answer when its page has come.
 * @param {Element} page
 * @param {number[]} cards
 * @param {boolean} isWhole
 */
export async function showHand(page, cards, isWhole) {
  const turn = ++latest;
  const screen = screenFor(await pageAt(""), cards);
  if (turn !== latest) return;
  if (isWhole) {
    one(screen, ".reading").replaceChildren();
    one(screen, ".reading").setAttribute("data-waiting", "");
  }
  const fresh = [...screen.querySelectorAll(PARTS)];
  page.querySelectorAll(PARTS).forEach((part, at) => part.isEqualNode(fresh[at]) || part.replaceWith(fresh[at]));
  if (!isWhole) return;
  const answer = await partOf(pathOfHand(cards), ".reading");
  // A hand's page has its other ways open. The app does so only where there is room.
  if (!getComputedStyle(root).getPropertyValue("--has-room")) {
    answer.querySelector(".others")?.remove();
    answer.querySelector("[aria-pressed]")?.setAttribute("aria-pressed", "false");
  }
  if (turn === latest) one(page, ".reading").replaceWith(answer);
}
