import js from "@eslint/js";
import globals from "globals";

// Paths are from the project's root, where `npm run lint` starts ESLint.
export default [
  js.configs.recommended,
  { files: ["web/*.js"], ignores: ["web/*worker*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/*worker*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, ...globals.worker, wasm_bindgen: "readonly" } },
  },
  // These run in Node, and hand functions to a browser.
  {
    files: ["benches/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, wasm_bindgen: "readonly" } },
  },
];
