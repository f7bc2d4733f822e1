// A magic square by hand, to feel why going downhill is not enough.

import { readouts } from "../../core/controls.js";
import { button, fill, h } from "../../core/dom.js";
import { counted, decimal } from "../../core/format.js";
import { introduction, stack, twoColumns } from "../common/layout.js";
import { prediction } from "../common/prediction.js";
import { createSquare, magicSum, sumsOf } from "./square.js";

/** @param {import("../common/lab.js").LabScope} lab */
export function byHandPart(lab) {
  const size = lab.slider("cells", "Size", 3, {
    min: 3,
    max: 6,
    whole: true,
    format: (n) => `${n} × ${n}`,
  });
  /** Every position so far, as its cells along the rows. @type {number[][]} */
  let positions = [];
  /** @type {number[]} */
  let held = [];
  const square = createSquare(pick);
  const [lead, figures, said] = [introduction(), h("div"), h("p", { role: "status" })];
  const undo = button("Undo", takeBack, { key: "U" });
  fill(
    lab.host,
    lead,
    twoColumns(
      h("div", { class: "figure" }, square.element),
      stack(
        prediction(
          "If you only ever make swaps that lower the energy, will you reach a magic square?",
          ["Always", "Not always"],
          1,
          () =>
            "Not always. You can come to a square that is not magic, and that no swap improves. The only way on is to get worse first.",
        ),
        figures,
        said,
        h("div", { class: "tools" }, undo, button("Start again", begin, { key: "R" })),
        size.element,
      ),
    ),
  );
  lab.onChange = begin;
  resume(JSON.parse(lab.recall("square") ?? "[]"));

  function begin() {
    resume([]);
  }

  /** @param {number[][]} earlier */
  function resume(earlier) {
    const first = Array.from({ length: size.value ** 2 }, (_, i) => i + 1);
    positions = earlier[0]?.length === first.length ? earlier : [first];
    lead.textContent = `Make every row, column and diagonal add up to ${magicSum(size.value)}. Choose two numbers to swap them.`;
    held = [];
    show();
  }

  function takeBack() {
    positions.pop();
    held = [];
    show();
  }

  /** @param {number} cell */
  function pick(cell) {
    const [cells, [other]] = [positions[positions.length - 1], held];
    if (held.length && other !== cell) {
      positions.push(cells.with(cell, cells[other]).with(other, cells[cell]));
    }
    held = held.length ? [] : [cell];
    show();
  }

  function show() {
    lab.remember("square", JSON.stringify(positions));
    const n = size.value;
    const [now, last = now] = positions
      .slice(-2)
      .reverse()
      .map((cells) => Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n)));
    const [misses, earlier] = [now, last].map((each) =>
      sumsOf(each).map((sum) => Math.abs(sum - magicSum(n))),
    );
    const [energy, before] = [misses, earlier].map(
      (each) => each.reduce((sum, miss) => sum + miss) / each.length,
    );
    const swaps = positions.length - 1;
    square.show(now, { kind: "cells", places: held });
    undo.disabled = !swaps;
    const right = `${misses.filter((miss) => !miss).length} of ${misses.length}`;
    fill(figures, readouts({ energy: decimal(energy), "lines right": right, swaps }));
    const way = ["Downhill", "Level", "Uphill"][Math.sign(energy - before) + 1];
    said.className = energy ? "" : "takeaway";
    said.textContent = !energy
      ? `A magic square, in ${counted(swaps, "swap")}. Try a larger one, or let the annealer.`
      : swaps
        ? `${way}: the energy went from ${decimal(before)} to ${decimal(energy)}.`
        : "The energy is how far the lines are from their target, on average. Bring it to 0.";
  }
}
