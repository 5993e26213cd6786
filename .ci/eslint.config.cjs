// The recommended rules. .ci/javascript installs what this requires.
"use strict";

const javascript = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

const SUPPLIED = ["TreeNode", "ListNode", "_Node", "Queue", "PriorityQueue", "MinPriorityQueue"];
// Nothing in its own file calls the method that is judged.
const UNUSED_LOCALS = ["error", { vars: "local" }];

module.exports = [
  javascript.configs.recommended,
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: Object.fromEntries(SUPPLIED.map((name) => [name, "readonly"])),
    },
    rules: { "no-unused-vars": UNUSED_LOCALS },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["**/*.ts"],
    languageOptions: { sourceType: "script" },
    rules: { "@typescript-eslint/no-unused-vars": UNUSED_LOCALS },
  },
];
