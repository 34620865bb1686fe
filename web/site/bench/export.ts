import { type Result, writeResult } from "../../../bench/scenes/result/file.ts";
import { encodeText } from "../../../common/formats/text.ts";
import { download } from "../../kit/download.ts";
import { digestOf } from "./entries.ts";

const MOST_ENGINE_LETTERS = 24;
const DIGEST_LETTERS = 6;

/** The name says what ran and when, and ends in a digest, so that no two results share one. */
export function exportResult(result: Result): void {
  const { machine, date, frames, complete } = result;
  const parts = [
    "phosphor-arcade-bench",
    machine.engine.replace(/\(.*/, "").slice(0, MOST_ENGINE_LETTERS),
    date?.split("T")[0],
    frames && "frames",
    !complete && "partial",
    digestOf(result).slice(0, DIGEST_LETTERS),
  ];
  const name = parts.filter(Boolean).join("-").toLowerCase().replace(/\W+/g, "-");
  download(`${name}.json`, encodeText(writeResult(result)));
}
