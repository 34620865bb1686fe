import { cpmStem } from "../../../common/formats/cpm.ts";
import { baseName, only } from "../../../common/formats/file.ts";
import { boardsOf, patternsOf } from "../../../common/games/bouscule/files.ts";
import { type Progress, writeSave } from "../../../common/games/bouscule/progress.ts";
import { writeRecord } from "../../../common/games/bouscule/record.ts";
import { CLASSIC_RULE_SETS } from "../../../common/games/bouscule/rule-sets.ts";
import { withLevels } from "../../files/with-levels.ts";
import type { GameFile, Intake, NamedSave, Taken } from "../../play/view.ts";
import { configOf } from "../../storage/any-game.ts";
import { type Fields, type GameConfig, tableOf } from "../../storage/config.ts";
import { digest } from "../../storage/ids.ts";
import type { Best } from "../../storage/score-board.ts";
import { SPEC } from "./storage-spec.ts";
import type { Key } from "./words.ts";

type Ours = Intake<"bouscule", Key>;

/** Takes boards, patterns, records and saves. The last two belong to the boards that came too. */
export function takeFiles(intake: Ours): Taken {
  const { found, words, explain, config } = intake;
  const { levels, lines } = takeLevels(intake);
  const played = classic(levels ? withLevels(SPEC, config, levels) : config);
  // A disc does not say which classic rule set it means, so its record stands for both.
  const tables = CLASSIC_RULE_SETS.map((rules) => tableOf(SPEC, configOf({ ...played, rules })));
  const files = only(found, "record").map(({ record, file }) => {
    lines.push(words("readRecord", { ...record }));
    return { tables, entries: [{ ...record, balls: 0 }], name: baseName(file) };
  });
  const scores = files.length > 0 ? { files, config: configOf(played) } : undefined;
  const saves = only(found, "save").flatMap(({ save, file }) => {
    try {
      const setup = configOf({ ...played, seed: undefined, save });
      const id = digest([setup.game, "boards" in setup && setup.boards, save]);
      lines.push(words("readSave", { name: baseName(file) }));
      return [{ id, setup, name: baseName(file) }];
    } catch (error) {
      lines.push(`${file}: ${explain(error)}`);
      return [];
    }
  });
  return { levels, scores, saves, lines };
}

/** Patterns that come alone dress the boards that are being played. */
function takeLevels({ found, title: name, words, config }: Ours): Taken {
  const boards = boardsOf(found);
  const patterns = patternsOf(found);
  const count = boards.length;
  if (count === 0 && !patterns) return { lines: [] };
  return {
    levels: { boards: count > 0 ? boards : config.boards, patterns },
    lines: [words(count > 0 ? "readBoards" : "readPatterns", { count, name })],
  };
}

/** An original's file knows nothing of the arcade rules, or of their boards. */
function classic(config: GameConfig<"bouscule">): Fields {
  if (config.rules !== "arcade") return config;
  return { ...config, rules: undefined, level: undefined, boardCount: undefined };
}

export function recordFile({ score, name = "" }: Best): GameFile {
  return { name: "RECORD.BUT", bytes: writeRecord({ score, name }) };
}

export function saveFile({ save, name = "" }: NamedSave): GameFile {
  const stem = cpmStem(name.replace(/\.PEC$/i, "")) || "PARTIE";
  return { name: `${stem}.PEC`, bytes: writeSave(save as Progress) };
}
