import { ArcadeError } from "../../base/errors.ts";
import { wordingsOf } from "../../base/wording.ts";

export const REPLAY_FAULTS = {
  notReplay: "this is not a Phosphor Arcade replay",
  replayNewer: "replay format {version} needs a newer release",
  rulesNewer: "rulesVersion {wanted} of {game} needs a newer release; this has {newest}",
  otherGame: "it is a game of {game}, which is not here",
  otherVersion: "it is from version {wanted} of {game}, and this is version {newest}",
  replayTooLong: "a replay holds at most {ticks} ticks (24 hours)",
  replayLinkDamaged: "the link is damaged, or was cut short",

  replayDamaged: "the replay is damaged: {cause}",
  endsTooSoon: "it ends too soon",
  numberTooLong: "a number in it is too long",
  goesOn: "something follows its end",
  wrongSetup: "its setup is wrong ({reason})",
  pointerOutside: "the pointer leaves the field",
  wrongChecksum: "its checksum is wrong",

  replayFalse: "the replay is false: {cause}",
  moreInputs: "it has more inputs than ticks",
  fewerInputs: "it has fewer inputs than ticks",
  outlasts: "this game never lasts more than {ticks} ticks",
  overEarly: "the game is over at tick {tick}",
  differs: "play differs from the record at tick {tick}",
  differsAtEnd: "play differs from the record at tick {tick}, its end",
  wrongScore: "it claims {claimed} points and scores {score}",
};

export const replayFault = wordingsOf(REPLAY_FAULTS);

export function damaged(...cause: Parameters<typeof replayFault>): ArcadeError {
  return new ArcadeError(
    "bad-replay",
    replayFault("replayDamaged", { cause: replayFault(...cause) }),
  );
}

export function untrue(...cause: Parameters<typeof replayFault>): ArcadeError {
  return new ArcadeError(
    "false-replay",
    replayFault("replayFalse", { cause: replayFault(...cause) }),
  );
}
