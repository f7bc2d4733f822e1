// Estimating a number, and the class's spread against the truth.

import { createChart, label } from "../../charts/chart.js";
import { extent, scale, ticks } from "../../charts/scales.js";
import { field, readouts } from "../../core/controls.js";
import { fill, h, svg } from "../../core/dom.js";
import { decimal } from "../../core/format.js";
import { clamp } from "../../core/motion.js";
import { keyOf } from "../../play/verdicts.js";
import { takeaway, whenChanged } from "../parts.js";
import { createTurnout, sendAnswer } from "./ballot.js";
import { createPicture } from "./picture.js";

/** @import { Room } from "../../charts/chart.js" */
/** @import { BoardStep, Estimates, Step } from "../types.js" */

/** @type {BoardStep} */
export function mountEstimate(host, step, context, ui) {
  const picture = createPicture(ui, step);
  const wanted = step.action
    ? `${ui.facts[step.figure ?? ""] ?? step.figure} of ${keyOf(ui, step.action)}`
    : "par";
  const figure = ui.figure ?? decimal;
  picture.show(step.questions[0].position, []);

  const input = h("input", { inputmode: "decimal", autocomplete: "off", maxlength: 30 });
  const status = h("p", { class: "muted", role: "status" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const value = readNumber(input.value);
    status.textContent = typeof value === "string" ? value : "Sending…";
    if (typeof value === "string") return;
    await sendAnswer(context, { step: step.id, round: 0, value });
    status.textContent = said;
  }
  const send = h("button", { class: "primary" }, "Send");
  const entry = field(`Your estimate of ${step.action ? "the " : ""}${wanted}`, input);
  const form = h("form", { class: "estimate-form", onsubmit }, entry, send, status);
  let said = "";

  const chart = createChart(drawSpread);
  const turnout = createTurnout("have answered");
  const asked = h("p", { class: "asked" }, h("b", {}, "?"), wanted);
  const [figures, point] = [h("div"), h("div")];
  const parts = [form, asked, turnout.element, figures, chart.element, point];
  fill(
    host,
    h("div", { class: "question" }, picture.element, h("div", { class: "step-side" }, parts)),
  );

  const showOwn = whenChanged((/** @type {string | undefined} */ own) => {
    said = own ? `Your estimate of ${decimal(Number(own), 4)} is in.` : "";
    status.textContent = said;
  });
  const showSpread = whenChanged(
    /** @param {Estimates | undefined} spread @param {string | undefined} own @param {Step} shown */
    (spread, own, shown) => {
      chart.element.hidden = !spread?.count;
      fill(point, takeaway(shown));
      if (!spread) return fill(figures);
      const truth = figure(spread.truth);
      const median = spread.median === null ? "–" : figure(spread.median);
      const yours = own ? { yours: figure(Number(own)) } : {};
      const exact = h("span", { class: "good" }, truth);
      fill(figures, readouts({ ...yours, "class median": median, [wanted]: exact }));
      const description = `${spread.count} estimates with median ${median}; the truth is ${truth}.`;
      chart.show({ ...spread, description, figure });
    },
  );

  return {
    show({ step: now, you, hall }) {
      form.hidden = !you || now.revealed;
      asked.hidden = turnout.element.hidden = !hall || now.revealed;
      if (hall) turnout.show(hall);
      showOwn(you?.answers?.[0]);
      showSpread(now.results?.estimates, you?.answers?.[0], { ...now, board: undefined });
    },
    destroy() {
      picture.destroy();
      chart.destroy();
    },
  };
}

/**
 * `3.5`, `3,5`, `7/2`, `35%` or `$3.50`; otherwise what is wrong with it.
 * @param {string} typed
 * @returns {number | string}
 */
function readNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace("−", "-")
    .replace(/^\$\s*/, "");
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) {
    return `Is that ${text.replace(",", "")} or ${text.replace(",", ".")}? Type one of those.`;
  }
  const parts = /^(-?(?:\d+\.?\d*|\.\d+))\s*(?:\/\s*(\d+)|(%))?$/.exec(text.replace(",", "."));
  const value = parts ? Number(parts[1]) / Number(parts[2] ?? (parts[3] ? 100 : 1)) : Number.NaN;
  return Number.isFinite(value) ? value : "Type a number, such as 3.5, 7/2 or 35%.";
}

/**
 * A dot for each estimate, piled up. Wild ones pile at the edges, so they cannot flatten the rest.
 * @param {Estimates & {description: string, figure: (value: number) => string}} spread
 * @param {Room} room
 */
function drawSpread({ dots, truth, figure }, { width, height, em }) {
  const [low, high] = [0.25, 0.75].map((part) => dots[Math.floor(part * (dots.length - 1))]);
  const reach = Math.max(3 * (high - low), Math.abs(truth));
  const tame = dots.filter((dot) => dot >= low - reach && dot <= high + reach);
  const span = extent([...tame, truth], 0.08);
  const toX = scale(span, [em, width - em]);
  const floor = height - 1.6 * em;
  const radius = em * (dots.length > 40 ? 0.27 : 0.45);
  const columns = dots.map((dot) => {
    return Math.round((toX(clamp(dot, ...span)) - toX(truth)) / (2.1 * radius));
  });
  const levels = columns.map((column, i) => i - columns.indexOf(column));
  const rise = Math.min(2.1 * radius, (floor - 1.5 * em - 2 * radius) / Math.max(1, ...levels));
  return [
    svg("line", { x1: 0, x2: width, y1: floor, y2: floor, class: "axis" }),
    ...ticks(span, width / (4 * em)).map((tick) => {
      return label(figure(tick), toX(tick), floor + 0.9 * em, "middle");
    }),
    svg("line", { x1: toX(truth), x2: toX(truth), y1: 1.1 * em, y2: floor, class: "truth" }),
    ...columns.map((column, i) => {
      const [cx, cy] = [
        toX(truth) + column * 2.1 * radius,
        floor - 1.2 * radius - levels[i] * rise,
      ];
      return svg("circle", { cx, cy, r: radius, class: "guess" });
    }),
    label("truth", toX(truth), 0.4 * em, "middle", "name tone-0"),
  ];
}
