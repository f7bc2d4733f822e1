/** Edges such as "ab", or arrows such as ["ab", "1/2"]. The vertices stand in a row, 1 apart. */
export function graphOf(names, ...edges) {
  const edgeOf = ([[from, to], probability]) => ({ from, to, ...(probability && { probability }) });
  return {
    vertices: [...names].map((name, x) => ({ name, x, y: 0 })),
    edges: edges.map((edge) => edgeOf([edge].flat())),
  };
}
