// Files and cells that people paste or drop. The server reads them, as the command line does.

import { runJob } from "../core/jobs.js";
import { reachable } from "../core/reachable.js";

/** @import { FileMessages, ReadOptions } from "../core/file-report.js" */

const MAX_BYTES = 5_000_000;

/**
 * The board in a file or a paste; its `vertices` and `edges` are a graph.
 * @param {Blob} file
 * @param {string} name for messages
 * @param {ReadOptions} options
 * @param {boolean} [costs] whether the page has a use for them
 * @returns {Promise<FileMessages & {board?: any}>}
 */
export async function readBoard(file, name, options, costs = true) {
  if (file.size > MAX_BYTES)
    return { error: `${name}: This is too large to read; the limit is 5 MB.` };
  await reachable();
  // Packed, because 5 MB in base64 would not fit in an event.
  const { gzipSync } = await import("../vendor/fflate/browser.js");
  const packed = new Blob([gzipSync(new Uint8Array(await file.arrayBuffer()))]);
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onload = resolve;
    reader.readAsDataURL(packed);
  });
  const request = { name, options, costs, gzip: `${reader.result}`.split(",")[1] };
  let read = {};
  const ending = await runJob("read_board", request, (update) => {
    read = update;
  });
  return ending.ok ? read : ending;
}
