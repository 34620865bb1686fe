import type { ArcadeTables } from "../tables.ts";

const FILES = import.meta.glob<object>(
  ["./*.ts", "!./{arcade,site,bench,front-page,make-page,workshop}.ts"],
  { eager: true },
);

/** Every table in this folder, but for those of `site.ts` and the words that the games spread in. */
export const dictionary: ArcadeTables = Object.assign({}, ...Object.values(FILES));
