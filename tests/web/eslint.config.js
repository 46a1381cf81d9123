// Paths here start at the top of the repository, where `npm run lint` runs ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, freshBindings: "readonly" } } },
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
];
