// Turns the steps, which hold only changes, into the whole state at each of them.

import { isInteger, parse } from "./value.js";

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./source.js").Block} Block */
/** @typedef {import("./value.js").Value} Value */

/**
 * One call, as it stood after one of its steps.
 * @typedef {object} Frame
 * @property {number} step
 * @property {number} line
 * @property {number} call
 * @property {number} depth
 * @property {string} name The function's.
 * @property {number} firstLine
 * @property {Map<string, { text: string, line: number }>} variables With the line that set each.
 * @property {Map<string, string | undefined>} changes What each changed variable was before.
 * @property {Frame | null} caller
 * @property {number} nextLine The line that this call runs next, or 0.
 */

/** How many of a variable's values are read to tell what it is for. */
const MOST_SAMPLES = 120;
const MOST_CALLERS = 300;

/** All that went by one name, in any call. */
export class Variable {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    /** As `Source` writes it. */
    this.bare = name.replace(/^(self\.|this\.|this->)/, "");
    /** @type {{ step: number, text: string }[]} */
    this.history = [];
  }

  get varies() {
    return this.history.length > 1;
  }

  /** Whether it is an argument of the judged call that never changes. */
  get isGiven() {
    return this.history[0].step === 0 && !this.varies;
  }

  /** Its first values, and some from all over the rest of the run. */
  get samples() {
    const half = MOST_SAMPLES / 2;
    const stride = Math.ceil(this.history.length / half);
    const taken = this.history.filter((_, at) => at < half || at % stride === 0);
    return taken.map(({ step, text }) => ({ step, value: parse(text) }));
  }

  /**
   * Whether it ever is of a kind.
   * @param {Value["kind"]} kind
   */
  is(kind) {
    return this.samples.some(({ value }) => value.kind === kind);
  }

  /** @param {Frame} frame */
  textIn(frame) {
    return frame.variables.get(this.name)?.text;
  }
}

export class Run {
  /**
   * @param {import("../data.js").Step[]} steps
   * @param {string[]} texts
   * @param {Source} source
   */
  constructor(steps, texts, source) {
    this.source = source;
    this.frames = replay(steps, texts);
    /** @type {Map<string, Variable>[]} */
    const [integers, others] = [new Map(), new Map()];
    /** @type {Set<string>} */
    this.assignments = new Set();
    steps.forEach(([line, , , , values], step) => {
      for (const [name, place] of values) {
        const text = texts[place];
        const group = isInteger(text) ? integers : others;
        const variable = group.get(name) ?? new Variable(name);
        group.set(name, variable);
        if (variable.history.at(-1)?.text !== text) variable.history.push({ step, text });
        this.assignments.add(`${line} ${name}`);
      }
    });
    this.integers = [...integers.values()];
    this.others = [...others.values()];
    this.recurses = this.frames.some((frame) => frame.name === frame.caller?.name);
  }

  /**
   * The innermost calls at a step, from the inside out.
   * @param {number} step
   */
  stack(step) {
    /** @type {Frame[]} */
    const stack = [];
    /** @type {Frame | null} */
    let frame = this.frames[step];
    for (; frame && stack.length < MOST_CALLERS; frame = frame.caller) stack.push(frame);
    return stack;
  }

  /**
   * Whether a line ever changes a variable.
   * @param {number} line
   * @param {Variable} variable
   */
  sets(line, variable) {
    return this.assignments.has(`${line} ${variable.name}`);
  }

  /**
   * The code that tells what a variable means just now: its loop, or else its function. A name
   * such as `i` serves many loops, and means nothing once its loop is over.
   * @param {Frame} frame
   * @param {Variable} variable
   * @returns {Block | null}
   */
  scope(frame, variable) {
    const binding = frame.variables.get(variable.name);
    if (!binding) return null;
    for (let line = frame.line; line > frame.firstLine; line -= 1) {
      const loop = this.source.loopsOver(line, variable.bare) && this.source.block(line);
      if (loop && loop.last >= frame.line) return loop;
    }
    const isLeftOver =
      binding.line !== frame.firstLine && this.source.loopsOver(binding.line, variable.bare);
    return isLeftOver ? null : this.source.block(frame.firstLine);
  }
}

/**
 * @param {import("../data.js").Step[]} steps
 * @param {string[]} texts
 */
function replay(steps, texts) {
  /** @type {Map<number, Frame>} */
  const latest = new Map();
  /** @type {Frame[]} */
  const frames = [];
  for (const [line, call, depth, name, values, gone] of steps) {
    const before = latest.get(call);
    let caller = frames.at(-1) ?? null;
    while (caller && caller.depth >= depth) caller = caller.caller;

    const variables = new Map(before?.variables);
    // What a new call sees just as its caller did is no news.
    const news = values.filter(
      ([own, place]) => before || caller?.variables.get(own)?.text !== texts[place],
    );
    const changes = new Map(news.map(([own]) => [own, variables.get(own)?.text]));
    gone.forEach((own) => variables.delete(own));
    values.forEach(([own, place]) => variables.set(own, { text: texts[place], line }));
    if (before) before.nextLine = line;

    const [step, firstLine] = [frames.length, before?.firstLine ?? line];
    const frame = {
      step,
      line,
      call,
      depth,
      name,
      firstLine,
      variables,
      changes,
      caller,
      nextLine: 0,
    };
    latest.set(call, frame);
    frames.push(frame);
  }
  return frames;
}
