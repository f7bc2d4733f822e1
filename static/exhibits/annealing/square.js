// A square of numbers, with the sum of each row, column and diagonal at its end.

import { fill, h } from "../../core/dom.js";
import { signed } from "../../core/format.js";
import { offerPicture } from "../../core/picture-button.js";

/** @typedef {number[][]} Square */
/** What a proposal swaps, or who gives and who takes. @typedef {{kind: string, places: number[]}} Marked */

/** @param {number} size */
export const magicSum = (size) => (size * (size * size + 1)) / 2;

/** The sums of the rows, the rising diagonal, the columns and the falling diagonal. @param {Square} square */
export function sumsOf(square) {
  /** @param {(row: number[], i: number) => number} pick */
  const down = (pick) => square.reduce((sum, row, i) => sum + pick(row, i), 0);
  return [
    ...square.map((row) => row.reduce((sum, cell) => sum + cell)),
    down((row, i) => row[row.length - 1 - i]),
    ...square.map((_, column) => down((row) => row[column])),
    down((row, i) => row[i]),
  ];
}

/** @param {(cell: number) => void} [onPick] makes the cells buttons */
export function createSquare(onPick) {
  const grid = h("div", { class: "square", role: onPick ? "group" : "img" });
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @type {HTMLElement[]} */
  let ends = [];
  /** @type {number[]} */
  let before = [];

  /** @param {number} size */
  function build(size) {
    cells = Array.from({ length: size * size }, (_, i) =>
      onPick
        ? h("button", { type: "button", class: "cell", onclick: () => onPick(i) })
        : h("div", { class: "cell" }),
    );
    ends = Array.from({ length: 2 * size + 2 }, () => h("div", { class: "line-sum" }));
    const rows = ends
      .slice(0, size)
      .flatMap((end, row) => [h("div"), ...cells.slice(row * size, (row + 1) * size), end]);
    grid.style.setProperty("--size", `${size}`);
    fill(grid, rows, ends.slice(size));
    before = [];
  }

  grid.addEventListener("keydown", (event) => {
    const size = Math.sqrt(cells.length);
    const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
    if (!way || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    cells[cells.indexOf(event.target) + way]?.focus();
  });

  return {
    element: h("div", { class: "square-room" }, grid),
    /**
     * @param {Square} square
     * @param {Marked} [marked] if given, numbers that have moved slide to their places
     */
    show(square, marked) {
      const [size, numbers] = [square.length, square.flat()];
      if (numbers.length !== cells.length) build(size);
      offerPicture(grid);
      const place = (/** @type {number} */ i) => [Math.floor(i / size), i % size];
      cells.forEach((cell, i) => {
        const [row, column] = place(i);
        const part = { rows: row, columns: column }[marked?.kind ?? ""] ?? i;
        const chosen = Boolean(marked?.places.includes(part));
        cell.classList.toggle("marked", chosen);
        if (onPick) {
          cell.ariaPressed = `${chosen}`;
          cell.ariaLabel = `${numbers[i]}, row ${row + 1}, column ${column + 1}`;
        }
        if (numbers[i] === before[i]) return;
        const tile = h("span", {}, numbers[i]);
        tile.style.setProperty("--level", `${numbers[i] / numbers.length}`);
        if (marked && before.length) {
          const [fromRow, fromColumn] = place(before.indexOf(numbers[i]));
          tile.style.setProperty(
            "--from",
            `${(fromColumn - column) * 108}% ${(fromRow - row) * 108}%`,
          );
          tile.className = "arriving";
        }
        fill(cell, tile);
      });
      sumsOf(square).forEach((sum, i) => {
        const miss = sum - magicSum(size);
        const arrow = { [size]: "↗", [2 * size + 1]: "↖" }[i] ?? "";
        ends[i].classList.toggle("right", !miss);
        fill(ends[i], h("b", {}, sum), h("small", {}, arrow, miss ? signed(miss) : "✓"));
      });
      grid.ariaLabel = onPick
        ? "The square"
        : `The square: ${square.map((row) => row.join(" ")).join("; ")}`;
      before = numbers;
    },
    destroy() {},
  };
}
