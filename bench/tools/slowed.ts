/** The source of an engine like the one at `entry`, whose worlds step at `speed` times its speed. */
export function slowedEngine(entry: string, speed: number): string {
  return `import { loadEngine as load } from ${JSON.stringify(entry)};
export async function loadEngine(options) {
  const engine = await load(options);
  const { createWorld } = engine;
  engine.createWorld = (given) => {
    const world = createWorld(given);
    for (const name of ["step", "cast", "contour"]) {
      const call = world[name].bind(world);
      world[name] = (one, other) => {
        const began = performance.now();
        const result = call(one, other);
        const until = began + (performance.now() - began) / ${speed};
        while (performance.now() < until);
        return result;
      };
    }
    return world;
  };
  return engine;
}`;
}
