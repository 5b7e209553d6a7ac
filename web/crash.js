// Says so when the page's wasm has crashed, which the wasm itself cannot, and offers a reload.
// src/app/browser/page.rs reads `data-crashed`, and src/app/browser/address.rs the new address.

const WORDS = {
  en: {
    title: "Reckon has stopped",
    text: "That is our fault. Your work is saved.",
    reload: "Reload",
  },
  "zh-Hans": {
    title: "算一算出错了",
    text: "这是程序的问题。你的记录和题目都已保存。",
    reload: "重新打开",
  },
};

/**
 * A panic is a trap. An exception that passes through the wasm leaves it just as unusable.
 * @param {unknown} error
 */
export function isCrash(error) {
  return error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(error.stack ?? ""));
}

/**
 * @param {string} tag
 * @param {object} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function showCrash() {
  const root = document.documentElement;
  if ("crashed" in root.dataset) return;
  root.dataset.crashed = "";
  // The browser's own Reload then recovers too, and Back still has the address that crashed.
  history.pushState(null, "", `${root.dataset.site}?after=crash`);

  const lang = root.lang === "zh-Hans" ? "zh-Hans" : "en";
  const { title, text, reload } = WORDS[lang];
  const key = element("button", { className: "key primary small", textContent: reload, onclick: () => location.reload() });
  const notice = element("div", { className: "crash", lang });
  notice.setAttribute("role", "alertdialog");
  notice.setAttribute("aria-label", title);
  notice.append(element("h1", { textContent: title }), element("p", { textContent: text }), key);
  document.getElementById("app")?.setAttribute("hidden", "");
  document.body.appendChild(element("main", {})).append(notice);
  key.focus();
}

export function watchForCrashes() {
  addEventListener("error", ({ error }) => isCrash(error) && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => isCrash(reason) && showCrash());
}
