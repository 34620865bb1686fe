// The shapes that the case can take, and which one suits a box.

/** What a wide box shows: the handheld with its touch keys, or little but the tube. */
export const WIDE_VIEWS = ["handheld", "tube"] as const;
export type WideView = (typeof WIDE_VIEWS)[number];

/** A case's size and its tube's place, in the pixels of its style sheet. The tube is 4:5. */
export interface Layout {
  name: "upright" | "wide" | "sideways" | "tube" | "bare";
  width: number;
  height: number;
  tubeX: number;
  tubeY: number;
  tubeWidth: number;
}

export interface LayoutOptions {
  bare: boolean;
  /** Without it, a large box shows the tube view unless the device has a touch screen. */
  wideView?: WideView;
  touch: boolean;
}

const layout = (
  name: Layout["name"],
  [width, height]: number[],
  [tubeX, tubeY, tubeWidth]: number[],
): Layout => ({ name, width, height, tubeX, tubeY, tubeWidth });

const BARE = layout("bare", [328, 410], [0, 0, 328]);
const UPRIGHT = layout("upright", [360, 604], [16, 14, 328]);
const WIDE = layout("wide", [760, 446], [216, 18, 328]);
const TUBE = layout("tube", [756, 720], [10, 10, 560]);

/** The heights from which the tube view is the default, and from which it is legible at all. */
const TUBE_VIEW = { unasked: 560, asked: 446 };
/** On a phone's side: the rim above the tube, and the room that the keys need beside it. */
const SIDEWAYS = { rim: 9, leastSide: 150, mostSide: 270, leastHeight: 250 };

/** How much a layout can be enlarged in a box. */
export function roomFor({ width, height }: Layout, across: number, down: number): number {
  return Math.min(across / width, down / height);
}

export function chooseLayout(width: number, height: number, options: LayoutOptions): Layout {
  if (options.bare) return BARE;
  const tubeIn = (it: Layout): number => it.tubeWidth * roomFor(it, width, height);
  const wantsTube = options.wideView
    ? options.wideView === "tube" && height >= TUBE_VIEW.asked
    : !options.touch && height >= TUBE_VIEW.unasked;
  const lying = wantsTube ? TUBE : (sideways(width, height) ?? WIDE);
  return tubeIn(lying) > tubeIn(UPRIGHT) ? lying : UPRIGHT;
}

/**
 * A scaled-down case would have keys too small for a thumb, so this one is cut to the box,
 * unless that would cost a tenth of the tube.
 */
function sideways(width: number, height: number): Layout | undefined {
  const { rim, leastSide, mostSide, leastHeight } = SIDEWAYS;
  const tubeWidth = Math.min((height - 2 * rim) * 0.8, width - 2 * leastSide);
  const isPhone = height >= leastHeight && height < WIDE.height;
  if (!isPhone || tubeWidth < WIDE.tubeWidth * roomFor(WIDE, width, height) * 0.9) return undefined;
  const side = Math.min((width - tubeWidth) / 2, mostSide);
  const top = (height - tubeWidth * 1.25) / 2;
  return layout("sideways", [tubeWidth + 2 * side, height], [side, top, tubeWidth]);
}
