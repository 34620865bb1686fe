import { install } from "./install.js";
import { buildRoundTrip } from "./steps.js";

install();
await buildRoundTrip();
const built = new URL("../build/round-trip/run.js", import.meta.url);
await (await import(built.href)).reportRoundTrip();
