// A model as a person has set it up: an example or a file, and their changes. It is spelt in a link
// for the address, and as a request for the server.

import { numberSetting } from "../mount.js";

/** @import { Objective } from "./types.js" */

/**
 * @typedef {object} Model
 * @property {string} example "file" for a file
 * @property {{name: string, data: string, options: object} | null} file its data in base64
 * @property {number} size 0 for the usual
 * @property {string | null} objective
 * @property {number | null} discount
 * @property {[number, number][]} edits new rewards by action, or priorities by vertex
 */

/** @type {Record<Objective, string>} */
export const OBJECTIVES = { discounted: "Discounted", average: "Average", total: "Total" };

/** @param {string} example @param {Model["file"]} [file] @returns {Model} */
export const asItCame = (example, file = null) => ({
  example,
  file,
  size: 0,
  objective: null,
  discount: null,
  edits: [],
});

/** @param {Model} model */
export const isUntouched = ({ objective, discount, edits }) =>
  !objective && discount === null && !edits.length;

/** @param {string} usual the example of a link that names none @returns {import("../common/linked-drafts.js").Spelling<Model>} */
export const modelSpelling = (usual) => ({
  kind: "model",
  read({ example = usual, file, name = "Your file", read, size, objective, discount, edits }) {
    // Without the file, its changes would be made to some other model.
    if (example === "file" && !file) return asItCame(usual);
    return {
      example: example || usual,
      file: example === "file" ? { name, data: file, options: optionsIn(read) } : null,
      size: numberSetting(size, 0, { min: 1, max: 9, whole: true }),
      objective: Object.hasOwn(OBJECTIVES, objective) ? objective : null,
      discount: discount ? numberSetting(discount, 0.9, { min: 0, max: 0.9999 }) : null,
      edits: editsIn(edits),
    };
  },
  spell: ({ example, file, size, objective, discount, edits }) => ({
    example,
    name: file?.name ?? null,
    file: file?.data ?? null,
    read: file && Object.keys(file.options).length ? JSON.stringify(file.options) : null,
    size: size ? `${size}` : null,
    objective,
    discount: discount === null ? null : `${discount}`,
    edits: edits.map((edit) => edit.join("_")).join("~") || null,
  }),
  builtInName: (model) => (!model.file && isUntouched(model) ? model.example : undefined),
  longest: 5000,
});

/** How a link says that its file is to be read. @param {string} [text] */
function optionsIn(text = "{}") {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** `3_7~5_-1` gives action 3 the reward 7, and action 5 the reward −1. */
function editsIn(text = "") {
  const pairs = text.split("~").map((edit) => edit.split("_").map(Number));
  return /** @type {[number, number][]} */ (
    pairs.filter((pair) => pair.length === 2 && pair.every(Number.isFinite))
  );
}
