import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes `folder` a package whose `dist/engine.js` is this source. Returns the folder. */
export function writePackage(folder: string, source: string): string {
  mkdirSync(join(folder, "dist"), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "dist/engine.js"), source);
  return folder;
}

/**
 * The source of an engine like the one at `entry`, whose worlds run at `speed` times its speed in CPU
 * time. Its wasm ends in an empty section, so that it is compiled apart, as another build's would be.
 */
export function slowedEngine(entry: string, speed: number): string {
  return `import { loadEngine as load } from ${JSON.stringify(entry)};

const cpu = () => {
  const { user, system } = process.cpuUsage();
  return user + system;
};
const READ = Math.min(...Array.from({ length: 40 }, () => {
  const before = cpu();
  for (let read = 1; read < 50; read++) cpu();
  return (cpu() - before) / 50;
}));
let owed = 0;

const slowed = (call) => (one, other) => {
  const began = cpu();
  const result = call(one, other);
  let paid = cpu();
  owed += (paid - began - READ) * (1 / ${speed} - 1) - 2 * READ;
  while (owed > 0) owed += paid - (paid = cpu());
  return result;
};

export async function loadEngine(options) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (bytes, imports) =>
    instantiate(Buffer.concat([bytes, Uint8Array.of(0, 1, 0)]), imports);
  const engine = await load(options);
  WebAssembly.instantiate = instantiate;
  const { createWorld } = engine;
  if (${speed} < 1) engine.createWorld = (given) => {
    const world = createWorld(given);
    for (const name of ["step", "cast", "contour"]) world[name] = slowed(world[name].bind(world));
    return world;
  };
  return engine;
}`;
}
