import { asArcadeError } from "../../common/base/errors.ts";
import { loadEveryView } from "../games/list.ts";
import type { Phrasebook } from "../kit/words.ts";

/** Fetches the sentences that `phrasebook.explain` needs for this error. It never fails. */
export async function prepareToExplain(phrasebook: Phrasebook, error: unknown): Promise<void> {
  if (phrasebook.language === "en" || !asArcadeError(error).wording) return;
  await Promise.all([import("../files/explain.ts"), loadEveryView()]).then(
    ([{ learnFaults }, views]) => learnFaults(phrasebook, views),
    // English is better than no message.
    () => {},
  );
}
