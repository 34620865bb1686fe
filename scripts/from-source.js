// For the tests and the soak: the package's entries from their source, on the checked core.

import { join } from "node:path";
import { ENTRY_ALIASES } from "./entries.js";
import { ROOT } from "./install.js";

/** @type {import("vite").Alias[]} */
export const FROM_SOURCE = [
  ...ENTRY_ALIASES,
  {
    find: /^.*\/cores\/(whole|world)\/(packed[a-z-]*\.json)$/,
    replacement: join(ROOT, "build/cores/checked/$2"),
  },
];
