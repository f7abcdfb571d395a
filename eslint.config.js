import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/**/*.js", "hosts/**/*.js", "e2e/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["conformance/**/*.js", "e2e/**/*.js"], languageOptions: { globals: globals.node } },
];
