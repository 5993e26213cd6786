// The recommended rules, for modules in a browser. .ci/page runs them.
"use strict";

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: require("globals").browser } },
];
