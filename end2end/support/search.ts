// Breadth-first search over positions, as a check on the site's own solver.

export interface Kind {
  towers: string;
  /** Routes that the rules shut, such as "AC". */
  closed: string[];
}

/** A shortest solution, as tower letters. */
export function shortest(
  { towers, closed }: Kind,
  start: string,
  goal: string,
): string {
  const paths = new Map([[start, ""]]);
  for (const [here, path] of paths) {
    if (here === goal) return path;
    for (const from of towers) {
      for (const to of towers) {
        const [disk, below] = [here.indexOf(from), here.indexOf(to)];
        if (
          disk < 0 ||
          (below >= 0 && below <= disk) ||
          closed.includes(from + to)
        )
          continue;
        const there = here.slice(0, disk) + to + here.slice(disk + 1);
        if (!paths.has(there)) paths.set(there, path + from + to);
      }
    }
  }
  throw new Error(`${goal} cannot be reached from ${start}.`);
}
