// Calls the solution on input.json, and prints its answer.
//
// plan.json names the method and its types. With STOP_AT_METHOD set, an attached debugger stops at
// the method's first line, and wherever an exception is about to end the program.
"use strict";

const { readFileSync, realpathSync } = require("node:fs");
const { dirname } = require("node:path");
const { Solution } = require("./loader.cjs");
const { seedRandom } = require("./random.cjs");
const { Reader } = require("./reader.cjs");
const { Writer } = require("./writer.cjs");

/** @import { Plan } from "./loader.cjs" */

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?[\d.eE+-]+/g;
const PROJECT = dirname(__dirname);

/** @returns {Plan} */
function readPlan() {
  const plan = require(`${__dirname}/plan.json`);
  for (const copy of plan.copies) {
    // Under `judge debug` it is a link to the learner's own file.
    copy.path = copy.shownAs = realpathSync(`${PROJECT}/${copy.path}`);
  }
  return plan;
}

/**
 * As `JSON.parse`, but an integer that a number cannot hold becomes a BigInt.
 * @param {string} text
 */
function parseExactly(text) {
  const boxed = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) ? `{"$digits": "${token}"}` : token,
  );
  return JSON.parse(boxed, (_, value) => (value?.$digits ? BigInt(value.$digits) : value));
}

/** @param {Solution} solution */
function readArguments({ plan, nodeMakers }) {
  try {
    const given = Object.values(parseExactly(readFileSync("input.json", "utf8")));
    if (given.length !== plan.parameters.length) {
      throw new Error(`it must have ${plan.parameters.length} values, one for a parameter`);
    }
    const request = Buffer.concat(given.map((value) => new Writer([]).encode(value, [])));
    const reader = new Reader(request, nodeMakers);
    return { values: plan.parameters.map((type) => reader.read(type)), given: reader.graphNodes };
  } catch (failure) {
    console.error(`input.json: ${/** @type {Error} */ (failure).message}`);
    process.exit(1);
  }
}

/**
 * The next value, in LeetCode's notation.
 * @param {Reader} reader
 * @returns {string}
 */
function spell(reader) {
  const tag = String.fromCharCode(reader.bytes[reader.offset]);
  if (tag === "i") return String(reader.integer());
  if (tag === "d") return String(reader.double());
  if (tag === "s") return JSON.stringify(reader.text());
  reader.offset += 1;
  if (tag === "x") return reader.untaggedText();
  if (tag !== "l") return tag === "n" ? "null" : String(tag === "t");
  return `[${Array.from({ length: reader.length() }, () => spell(reader)).join(", ")}]`;
}

/**
 * Asks through a session of the program's own, so that the file needs no `debugger` statement.
 * @param {Function} method
 */
function stopAt(method) {
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("Debugger.enable");
  session.post("Debugger.setPauseOnExceptions", { state: "uncaught" });
  // The debugger says where an exception is, and not what it is.
  session.on("Debugger.paused", ({ params: { reason, data } }) => {
    const thrown = /** @type {{description?: string, value?: unknown}} */ (data);
    if (reason === "exception") console.error(thrown.description?.split("\n")[0] ?? thrown.value);
  });
  Object.assign(globalThis, { $judgedMethod: method });
  session.post("Runtime.evaluate", { expression: "$judgedMethod" }, (_, { result }) => {
    session.post("Debugger.setBreakpointOnFunctionCall", result, (_, breakpoint) => {
      // Or each call of a recursion would stop too.
      session.once("Debugger.paused", () => session.post("Debugger.removeBreakpoint", breakpoint));
    });
  });
}

function main() {
  const solution = new Solution(readPlan(), `${PROJECT}/build`);
  const { returns, changes } = solution.plan;
  seedRandom(0);
  solution.load();
  const { values, given } = readArguments(solution);
  const { receiver, method } = solution.freshMethod();
  if (process.env.STOP_AT_METHOD) stopAt(method);
  const result = method.apply(receiver, values);
  const writer = new Writer(changes === null ? given : []);
  const answer = writer.encode(changes === null ? result : values[changes], returns);
  console.log(`${process.env.ANSWER_LABEL ?? ""}${spell(new Reader(answer, {}))}`);
}

// Node catches what a module throws as it loads, and then no debugger would stop there.
setImmediate(main);
