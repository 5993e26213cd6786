// Feeds cases to a JavaScript or TypeScript solution. docs/code.md has the protocol.
//
// All of it is synchronous and on the main thread, whose stack the judge has made deep. The event
// loop never turns, so a timer that the solution leaves behind cannot disturb a later case.
"use strict";

const { readFileSync } = require("node:fs");
const { Channel } = require("./channel.cjs");
const { explain } = require("./failures.cjs");
const { Solution } = require("./loader.cjs");
const { seedRandom } = require("./random.cjs");
const { Reader } = require("./reader.cjs");
const { unbufferPrints } = require("./streams.cjs");
const { Writer } = require("./writer.cjs");

const { cpuUsage, env } = process;

function cpuMicroseconds() {
  const { user, system } = cpuUsage();
  return user + system;
}

/**
 * @param {Buffer} request
 * @param {Solution} solution
 */
function answer(request, solution) {
  const { parameters, returns, changes } = solution.plan;
  const reader = new Reader(request, solution.nodeMakers);
  const values = parameters.map((type) => reader.read(type));
  const start = cpuMicroseconds();
  const { receiver, method } = solution.freshMethod();
  const result = method.apply(receiver, values);
  const cpu = cpuMicroseconds() - start;
  const writer = new Writer(changes === null ? reader.graphNodes : []);
  return { payload: writer.encode(changes === null ? result : values[changes], returns), cpu };
}

function main() {
  const [requests, replies, prints] = String(env.JUDGE_DRIVER).split(" ").map(Number);
  const channel = new Channel(requests, replies, prints);
  const folder = process.argv[2];
  const solution = new Solution(JSON.parse(readFileSync(`${folder}/plan.json`, "utf8")), folder);
  const board = env.JUDGE_PROBES ? require("./probes.cjs").install(env.JUDGE_PROBES, fail) : null;
  if (env.JUDGE_TRACE) require("./trace.cjs").install(env.JUDGE_TRACE);
  const seed = Number(env.JUDGE_SEED);
  const reseeds = "JUDGE_RESET" in env;
  unbufferPrints();
  seedRandom(seed);
  channel.send("S");

  /** @param {unknown} failure */
  function fail(failure) {
    board?.publish();
    channel.endCase(...explain(failure));
  }

  try {
    solution.load();
  } catch (failure) {
    fail(failure);
    return;
  }
  channel.endCase("R");
  for (let request; (request = channel.nextRequest());) {
    if (reseeds) seedRandom(seed);
    try {
      const { payload, cpu } = answer(request, solution);
      board?.publish();
      channel.endCase("A", payload, cpu);
    } catch (failure) {
      fail(failure);
    }
  }
}

main();
process.exit(1);
