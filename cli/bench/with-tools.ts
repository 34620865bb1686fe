// `npm run bench`: the installed command, and with it the targets and, on `--peers`, the peers.

import { auditTable } from "../../bench/tools/audit.ts";
import { peersFor } from "../../bench/tools/peers/list.ts";
import { peersTable, targetsTable } from "../../bench/tools/targets.ts";
import { messageOf } from "../../common/base/errors.ts";
import { bench } from "./command.ts";

const args = process.argv.slice(2);
const withPeers = args.includes("--peers");

bench(
  args.filter((arg) => arg !== "--peers"),
  {
    peersFor: withPeers ? peersFor : undefined,
    moreTables: async ({ scenes }) =>
      [peersTable(scenes), await auditTable(scenes, withPeers), targetsTable(scenes)].filter(
        Boolean,
      ),
  },
).catch((error) => {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 1;
});
