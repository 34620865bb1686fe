// A player's own picture, as a setup holds it. The first of a setup's `pictures` is level 1, and so
// on. They may be private photographs, so the page sends none off the device without asking.

export interface Picture {
  /** Each is `#rrggbb`. */
  colours: string[];
  /** Of equal length. A space is clear, `A` is the first colour, and so on through `INKS`. */
  rows: string[];
}

/** A character's place here is its paint. */
export const INKS = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

function isPicture(level: unknown): level is Picture {
  const { colours, rows } = (level ?? {}) as Partial<Picture>;
  return Array.isArray(colours) && Array.isArray(rows);
}

export function picturesIn(setup: object | undefined): Picture[] {
  const { pictures } = (setup ?? {}) as { pictures?: unknown };
  return Array.isArray(pictures) ? pictures.filter(isPicture) : [];
}

/** Each different picture in JSON as we write it, such as a backup. It may be damaged, or quoted. */
export function picturesInText(json: string): Picture[] {
  const found = json.replaceAll("\\", "").match(/"colours":\["[^\]]+"\],"rows":\["[^\]]+"\]/g);
  return [...new Set(found)].map((text) => {
    const [, colours, , rows] = text.split(/\["|"\]/).map((list) => list.split('","'));
    return { colours, rows };
  });
}

/** Leaves out the pictures of the levels after this one. The game up to there plays the same. */
export function withPicturesUpTo<Setup extends object>(level: number, setup: Setup): Setup {
  const pictures = picturesIn(setup);
  return pictures.length > level ? { ...setup, pictures: pictures.slice(0, level) } : setup;
}
