// Places the nodes of a subsumption graph in levels, each below all that subsume it.

/** In cells of a grid, from its top left corner. */
export type GraphGridPosition = { x: number; y: number };

/** `parents` names only earlier nodes. */
export function layOutGraph(nodes: { parents: number[] }[]): GraphGridPosition[] {
  const spots: GraphGridPosition[] = [];
  for (const { parents } of nodes) {
    spots.push({ x: 0, y: Math.max(-1, ...parents.map((at) => spots[at]?.y ?? 0)) + 1 });
  }
  const placed = nodes.map(({ parents }, at) => ({
    parents,
    spot: spots[at] as GraphGridPosition,
  }));
  const depth = Math.max(-1, ...spots.map(({ y }) => y)) + 1;
  const levels = Array.from({ length: depth }, (_, y) => placed.filter(({ spot }) => spot.y === y));
  const widest = Math.max(...levels.map(({ length }) => length));
  // A node under the middle of its parents crosses few edges.
  const middle = ({ parents }: { parents: number[] }) =>
    parents.reduce((sum, at) => sum + (spots[at]?.x ?? 0) / parents.length, 0);
  for (const level of levels) {
    for (const [at, { spot }] of level.toSorted((a, b) => middle(a) - middle(b)).entries()) {
      spot.x = ((at + 0.5) * widest) / level.length;
    }
  }
  return spots;
}
