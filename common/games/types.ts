// The engine's types, for our games by name.

import type * as Any from "../engine/types.ts";
import type { GameName, Games } from "./list.ts";

type TypesOf<Name extends GameName> = Any.Named<Games, Name>;

export type SetupOf<Name extends GameName> = Any.CommonSetup<Name> & TypesOf<Name>["settings"];
export type Setup = Any.Setup<Games>;
export type GameEvent<Name extends GameName = GameName> = Any.GameEvent<TypesOf<Name>>;
export type Advance<Name extends GameName = GameName> = Any.Advance<TypesOf<Name>>;
export type Game<Name extends GameName = GameName> = Any.Game<TypesOf<Name>>;
export type Verdict = Any.Verdict<Games>;
