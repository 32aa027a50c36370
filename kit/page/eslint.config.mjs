// Run from the top of the repository: see .ci/lint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["**/*.cjs", "**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.browser, loadingKit: "readonly" } },
    rules: {
      "no-unused-vars": ["error", { varsIgnorePattern: "^solution$", argsIgnorePattern: "^_$" }],
    },
  },
];
