// Compiles each copy in the current folder without running it, and prints the first syntax error.
"use strict";

const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");

/** @type {import("./loader.cjs").Plan} */
const plan = JSON.parse(readFileSync("plan.json", "utf8"));

for (const { name } of plan.copies) {
  const text = readFileSync(name, "utf8");
  try {
    compileFunction(text, [], { filename: name });
  } catch (failure) {
    if (!(failure instanceof SyntaxError)) throw failure;
    // Node puts the place before the stack trace.
    const line = Number(/^\S+:(\d+)/.exec(String(failure.stack))?.[1] ?? 1);
    const lastLine = text.trimEnd().split("\n").length;
    console.log(`${name}:${Math.min(line, lastLine)}: SyntaxError: ${failure.message}`);
    process.exit(1);
  }
}
