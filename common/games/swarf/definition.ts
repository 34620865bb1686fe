import {
  firstPoseOf,
  PIECES,
  Piece,
  POSES,
  SWARF_HEAD_BYTES,
  SWARF_ID,
  SwarfEvent,
  SwarfField,
  SwarfShape,
  WAVE_BYTES,
  WAVE_HEAD_BYTES,
  WaveCell,
  WaveField,
} from "../../../assembly/games/swarf/contract.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { wavesOf } from "./mix.ts";
import { setupRules } from "./setup.ts";
import type { Settings } from "./types.ts";
import { centred, LETTERS, PLATING, type Wave } from "./waves.ts";

const POSE_NAMES = Array.from({ length: PIECES * POSES }, (_, at) => {
  const [piece, pose] = [Math.floor(at / POSES), at % POSES];
  return [firstPoseOf(piece) + pose, `${Piece[piece]}${pose}`];
});

export const definition: GameDefinition<Settings> = {
  ...setupRules,
  id: SWARF_ID,
  eventNames: SwarfEvent,
  shapeNames: { ...SwarfShape, ...Object.fromEntries(POSE_NAMES) },
  pack,
};

function pack({ rules, level = 1, mixed, seed }: Settings & { seed: number }): Uint8Array {
  const waves = rules === "arcade" ? wavesOf(mixed, seed) : [];
  const bytes = new Uint8Array(SWARF_HEAD_BYTES + waves.length * WAVE_BYTES);
  const head = new Int32Array(bytes.buffer);
  head[SwarfField.waves] = waves.length;
  head[SwarfField.level] = level;
  for (const [index, wave] of waves.entries()) {
    packWave(wave, bytes.subarray(SWARF_HEAD_BYTES + index * WAVE_BYTES));
  }
  return bytes;
}

function packWave(wave: Wave, bytes: Uint8Array): void {
  const head = new Int32Array(bytes.buffer, bytes.byteOffset);
  head[WaveField.motion] = wave.motion;
  head[WaveField.entry] = wave.entry ?? 0;
  head[WaveField.girders] = wave.girders;
  head[WaveField.squad] = wave.squad;
  head[WaveField.flightWait] = wave.flightWait;
  head[WaveField.shotWait] = wave.shotWait;
  bytes.set([...centred(wave).join("")].map(cellOf), WAVE_HEAD_BYTES);
}

function cellOf(letter: string): number {
  if (letter === PLATING) return WaveCell.plating;
  return LETTERS.includes(letter) ? WaveCell.piece + LETTERS.indexOf(letter) : WaveCell.empty;
}
