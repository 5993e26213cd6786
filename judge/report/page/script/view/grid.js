// Draws a grid or a list. Of a large one it draws a window, which follows the run.

import { svg } from "./dom.js";

const CELL = 46;
const CELL_GAP = 4;
const AXIS_ROOM = 26;
const MOST_ROWS = 16;
const MOST_COLUMNS = 18;
const MOST_LETTERS = 10;

export class Grid {
  /** @param {import("../data.js").Cells & import("../data.js").Captions} scene */
  constructor(scene) {
    this.scene = scene;
    this.isList = scene.kind === "list";
    const { cells } = scene;
    this.sides = [cells.length, cells.reduce((most, row) => Math.max(most, row.length), 0)];
    this.shown = [Math.min(this.sides[0], MOST_ROWS), Math.min(this.sides[1], MOST_COLUMNS)];
    this.corner = [0, 0];
    const values = [...new Set(cells.flat())].sort(
      (a, b) => Number(a) - Number(b) || a.localeCompare(b),
    );
    this.shades = new Map(
      values.map((value, rank) => [value, rank / Math.max(1, values.length - 1)]),
    );
    const letters = values.reduce((most, value) => Math.max(most, value.length), 0);
    this.width = Math.max(CELL, Math.min(letters, MOST_LETTERS) * 8.5 + 16);
    this.element = svg("svg");
    this.draw();
  }

  get note() {
    const [rows, columns] = [0, 1].map(
      (axis) => `${this.corner[axis]} to ${this.corner[axis] + this.shown[axis] - 1}`,
    );
    if (String(this.shown) === String(this.sides)) return "";
    const part = this.isList ? `Items ${columns}` : `Rows ${rows} and columns ${columns}`;
    return `${part} are drawn. The drawing follows the run.`;
  }

  /**
   * @param {string} key
   * @returns {number[]} Its row and column.
   */
  placeOf(key) {
    return this.isList ? [0, Number(key)] : key.split(",").map(Number);
  }

  /**
   * Moves the window if a cell is outside it, and tells whether it did.
   * @param {string} key
   */
  follow(key) {
    const place = this.placeOf(key);
    const corner = this.corner.map((start, axis) => {
      if (place[axis] >= start && place[axis] < start + this.shown[axis]) return start;
      const centred = place[axis] - Math.floor(this.shown[axis] / 2);
      return Math.max(0, Math.min(centred, this.sides[axis] - this.shown[axis]));
    });
    if (String(corner) === String(this.corner)) return false;
    this.corner = corner;
    this.draw();
    return true;
  }

  /** @param {number[]} place */
  centreOf([row, column]) {
    return {
      x: (column - this.corner[1] + 0.5) * this.width,
      y: (row - this.corner[0] + 0.5) * CELL,
    };
  }

  draw() {
    const [rows, columns] = [0, 1].map((axis) =>
      Array.from({ length: this.shown[axis] }, (_, at) => this.corner[axis] + at),
    );
    const cells = rows.flatMap((row) => columns.flatMap((column) => this.cell(row, column)));
    const axes = [
      ...columns.map((column) =>
        svg("text", { class: "note", x: this.centreOf([0, column]).x, y: -12 }, String(column)),
      ),
      ...rows
        .filter(() => !this.isList)
        .map((row) =>
          svg("text", { class: "note", x: -14, y: this.centreOf([row, 0]).y + 4 }, String(row)),
        ),
    ];
    const [width, height] = [columns.length * this.width, rows.length * CELL].map(
      (side) => side + 1.6 * AXIS_ROOM,
    );
    this.element.setAttribute("viewBox", `${-AXIS_ROOM} ${-AXIS_ROOM} ${width} ${height}`);
    this.element.replaceChildren(...axes, ...cells, this.route());
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  cell(row, column) {
    const text = this.scene.cells[row][column];
    if (text === undefined) return [];
    const key = this.isList ? String(column) : `${row},${column}`;
    const { x, y } = this.centreOf([row, column]);
    const [width, height] = [this.width - CELL_GAP, CELL - CELL_GAP];
    const box = svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 6 });
    const isOnPath = this.scene.paths.some((path) => path.includes(key));
    const style = `--shade: ${this.isList ? 0 : this.shades.get(text)}`;
    const content = svg("text", { x, y: y + 4 }, text.slice(0, MOST_LETTERS));
    return [
      svg(
        "g",
        { class: `spot cell${isOnPath ? " on" : ""}`, "data-key": key, style },
        box,
        content,
      ),
    ];
  }

  /** A stroke across the border between each two neighbours on a path, clear of their values. */
  route() {
    const isShown = (/** @type {number[]} */ place) =>
      place.every(
        (index, axis) => index >= this.corner[axis] && index < this.corner[axis] + this.shown[axis],
      );
    const strokes = this.scene.paths.flatMap((path) =>
      path.slice(1).map((key, at) => {
        const [from, to] = [this.placeOf(path[at]), this.placeOf(key)];
        const areNeighbours = from.every((index, axis) => Math.abs(index - to[axis]) <= 1);
        if (!areNeighbours || !isShown(from) || !isShown(to)) return "";
        const [a, b] = [this.centreOf(from), this.centreOf(to)];
        const [start, end] = [0.3, 0.7].map(
          (share) => `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`,
        );
        return `M${start}L${end}`;
      }),
    );
    return svg("path", { class: "route", d: strokes.join("") });
  }
}
