// Letting a frame take the shape of the graph in it.

import { usefulHeight } from "./layout.js";

/** @import { Graph } from "./layout.js" */

/**
 * Tell CSS how tall a frame the graph can fill, as `--useful-height` on `host`. A frame that is to
 * take the graph's shape has that as its `max-height`.
 * @param {HTMLElement} host
 * @param {Graph} graph
 */
export function offerUsefulHeight(host, graph) {
  let request = 0;
  function measure() {
    const rem = Number.parseFloat(getComputedStyle(host).fontSize);
    const height = host.clientWidth && usefulHeight(graph, { width: host.clientWidth, rem });
    const known = height > 0 && height < Infinity;
    host.style.setProperty("--useful-height", known ? `${Math.ceil(height)}px` : "");
  }
  measure();
  return {
    /** It waits a frame, since a ResizeObserver's callback must not resize what it watches. */
    resized() {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(measure);
    },
    destroy() {
      cancelAnimationFrame(request);
      host.style.removeProperty("--useful-height");
    },
  };
}
