// Shows a link's puzzle from its written page. It reads only the plainest texts, and leaves any other to the app.

import { pageAt, pathOfHand, showHand, showPage } from "./early-screen.js";

/**
 * The cards of a text such as `3388` or `A 5 5 5 = 24`, if each of its words is on a key.
 * @param {Element} page
 * @param {string} text
 */
function cardsIn(page, text) {
  const target = page.querySelector(".target .value")?.textContent;
  const words = text.replace(new RegExp(` = ${target}$`), "").split(" ");
  const keys = /** @type {HTMLButtonElement[]} */ ([...page.querySelectorAll(".pad [value]")]);
  const rankOf = (/** @type {string} */ word) => Number(keys.find((key) => [key.value, key.textContent].includes(word.toUpperCase()))?.value);
  const cards = (words.length === 1 ? [...words[0]] : words).map(rankOf);
  if (cards.length !== page.querySelectorAll(".slots > *").length || !cards.every(Boolean)) throw new Error("only the app can read this hand");
  return cards;
}

/** @param {string} text such as `level 180`, `level 2-184`, or all the level's parts */
async function pathOfLevel(text) {
  const [, game = "1", number] = text.match(/^level (?:(\d)-)?(\d+)$/) ?? [];
  if (number) return `level/${game}-${number}/`;
  const path = (await pageAt("level/")).querySelector(`[data-text="${CSS.escape(text)}"]`)?.getAttribute("href");
  if (!path) throw new Error("this level has no page");
  return path;
}

/**
 * Gives the cards that are then on the table. It fails for a link that no written page answers.
 * @param {Element} page a front page
 */
export async function followLink(page) {
  const [, tab, text] = decodeURIComponent(location.hash).match(/^#\/(cards|calculator)\?q=([^&]+)$/) ?? [];
  if (!tab || document.documentElement.dataset.page !== "front") throw new Error("only the app can open this link");
  if (tab === "calculator") {
    await showPage(page, await pathOfLevel(text));
    return [];
  }
  const cards = cardsIn(page, text);
  await Promise.all([showPage(page, ""), pageAt(pathOfHand(cards))]);
  await showHand(page, cards, true);
  return cards;
}
