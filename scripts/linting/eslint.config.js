import js from "@eslint/js";
import globals from "globals";

export default [
  // scripts/lint chooses the files, and some have no extension.
  { files: ["**/?*"], rules: js.configs.recommended.rules },
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/**/?*"], languageOptions: { globals: globals.browser } },
  { files: ["assets/**/*worker*.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks run in Node, and have a page run some of their functions.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
