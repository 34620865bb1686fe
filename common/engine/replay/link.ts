// A replay as the fragment of an address. docs/formats.md describes both versions.

import { TICKS_PER_SECOND } from "../../../assembly/core/contract.ts";
import { ArcadeError } from "../../base/errors.ts";
import { fault } from "../../formats/faults.ts";
import { fragmentOf } from "../../formats/fragment.ts";
import { crc32 } from "../../formats/inflate.ts";
import {
  fromLinkText,
  pack,
  packText,
  toLinkText,
  unpack,
  unpackText,
} from "../../formats/packed.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { replayFault } from "./faults.ts";
import { splitReplay } from "./file.ts";
import { InputModel } from "./input-model.ts";
import { InputLog, readInputs } from "./inputs.ts";
import { BitDecoder, BitEncoder } from "./range-coder.ts";

/** Version 1 has no number, and its text has no dot. */
const VERSION = 2;
/** Version 2 takes time for every tick, so this bounds the time that a stranger's link can take. */
const MOST_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** The shorter of the two versions. */
export function writeReplayLink(replay: Uint8Array): string {
  const deflated = packText(replay);
  const modelled = packModelled(replay);
  // Inputs that another program wrote in its own way would not come back byte for byte.
  const text = modelled && unpackModelled(modelled) && `${VERSION}.${toLinkText(modelled)}`;
  return `#replay=${text && text.length < deflated.length ? text : deflated}`;
}

/** Takes a fragment, or a whole address. */
export function readReplayLink(link: string): Uint8Array {
  const fragment = fragmentOf(link, "replay") ?? "";
  const [head, version] = /^([1-9]\d{0,5})\./.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new ArcadeError("newer-version", fault("linkNewer", { version }));
  }
  const replay = head
    ? fromLinkText(fragment.slice(head.length), unpackModelled)
    : unpackText(fragment);
  if (replay) return replay;
  throw new ArcadeError("bad-replay", replayFault("replayLinkDamaged"));
}

function packModelled(replay: Uint8Array): Uint8Array | undefined {
  const [before, inputs, after] = splitReplay(replay);
  let ticks = 0;
  readInputs(inputs, (_, run) => {
    ticks += run;
  });
  if (ticks > MOST_TICKS) return undefined;
  const encoder = new BitEncoder();
  const model = new InputModel(encoder);
  readInputs(inputs, (input, run) => {
    for (let left = run; left > 0; left--) model.code(input);
  });

  const others = new ByteWriter();
  others.section(before);
  others.bytes(after);
  const link = new ByteWriter();
  link.word(crc32(replay));
  link.count(ticks);
  link.section(encoder.finish());
  link.bytes(pack(others.written));
  return link.written;
}

function unpackModelled(packed: Uint8Array): Uint8Array | undefined {
  try {
    const link = new ByteReader(packed);
    const [crc, ticks, coded] = [link.word(), link.count(), link.section()];
    const unpacked = unpack(link.rest);
    if (!unpacked || ticks > MOST_TICKS) return undefined;
    const model = new InputModel(new BitDecoder(coded));
    const inputs = new InputLog();
    for (let left = ticks; left > 0; left--) inputs.push(model.code(0));

    const others = new ByteReader(unpacked);
    const replay = new ByteWriter();
    replay.bytes(others.section());
    replay.section(inputs.toBytes());
    replay.bytes(others.rest);
    return crc32(replay.written) === crc ? replay.written.slice() : undefined;
  } catch (error) {
    if (error instanceof ArcadeError) return undefined;
    throw error;
  }
}
