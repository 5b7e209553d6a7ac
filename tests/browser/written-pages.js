// For the tests of what happens before the app arrives, and as it does.

import { expect } from "./fixtures.js";

/** Keeps a file back until the function that this gives is called. */
export async function holdBack(context, file) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

/** What each part says and where it lies, once nothing is moving. */
function layout(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const frame = document.querySelector(".frame");
    await Promise.all(frame.getAnimations({ subtree: true }).map((animation) => animation.finished));
    const parts = [...frame.querySelectorAll("h1, h2, p, a, button, summary, .machine, .step, .expression, .working")];
    const describe = (part) => [part.ariaLabel ?? part.textContent.trim(), ...Object.values(part.getBoundingClientRect().toJSON())];
    return parts.filter((part) => part.checkVisibility()).map(describe);
  });
}

/** Lets the app in, and expects it to draw just what the page showed, to within half a pixel. */
export async function expectUnnoticedTakeover(user, release) {
  const before = await layout(user.page);
  release();
  await user.appArrives();
  expect(await layout(user.page)).toEqual(before.map(([text, ...edges]) => [text, ...edges.map((edge) => expect.closeTo(edge, 0))]));
}
