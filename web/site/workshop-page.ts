import "./pages.css";
import { checkChoice } from "../../common/base/checks.ts";
import { KINDS } from "../games/workshops.ts";
import { changeAddress } from "../kit/history.ts";
import { store } from "../page/visitor.ts";
import { openStore } from "../storage/open.ts";
import type { LevelSet } from "../storage/sets.ts";
import { showWorkshop } from "../workshop/page.ts";
import { mountTrial } from "./trial.ts";

/** `brought` takes the place of the draft, as any load does. `?draft=` names one to open. */
export async function showWorkshopPage(name: string, brought?: LevelSet): Promise<void> {
  const names = KINDS.map((kind) => kind.name);
  const chosen = checkChoice("bad-option", "workshop", name || names[0], names);
  await openStore(store);
  const draft = new URLSearchParams(location.search).get("draft") ?? undefined;
  changeAddress(({ searchParams }) => searchParams.delete("draft"));
  showWorkshop(KINDS[names.indexOf(chosen)], KINDS, mountTrial, { brought, draft });
}
