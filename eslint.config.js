import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["web/boot.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/*worker*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, ...globals.worker, wasm_bindgen: "readonly" } },
  },
  // These run in Node, and hand functions to a browser.
  {
    files: ["*.js", "benches/**", "scripts/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, wasm_bindgen: "readonly" } },
  },
];
