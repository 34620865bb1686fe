// A stage's pallet: its length, its curve, and a picture of what they do to a falling ball.

import { FIELD_WIDTH, LEAST_CLIMB_SHARE } from "../../../../assembly/games/blockbuster/contract.ts";
import { sagOf } from "../../../../common/games/blockbuster/field.ts";
import {
  FLATTEST_RADIUS,
  LONGEST_HALF_LENGTH,
  type Stage,
} from "../../../../common/games/blockbuster/stage.ts";
import { h, svg } from "../../../kit/dom.ts";
import type { Desk } from "../../../workshop/desk.ts";
import { onChange, setValue } from "../../../workshop/parts.ts";
import { ownWords } from "./phrases.ts";
import "./pallet-fields.css";

/** The sliders cover the useful values, and the boxes beside them all that a file can hold. */
const RANGES = {
  pallet: { slider: { min: "10", max: "160" }, most: LONGEST_HALF_LENGTH },
  radius: { slider: { min: "10", max: "1000" }, most: FLATTEST_RADIUS },
};
const RAY_LENGTH = 60;
const WIDEST_ANGLE = Math.acos(LEAST_CLIMB_SHARE);

export function palletFields(desk: Desk): Element[] {
  const [arc, rays] = [svg("path", { class: "arc" }), svg("path", { class: "rays" })];
  const about = { class: "pallet", role: "img", "aria-label": ownWords("palletPicture") };
  const picture = svg("svg", about, rays, arc);
  const draw = onChange((half: number, radius: number) => {
    const sag = (x: number): number => sagOf(radius, x);
    const reach = Math.max(FIELD_WIDTH / 4, half + RAY_LENGTH);
    const foot = sag(half) + 6;
    picture.setAttribute(
      "viewBox",
      `${-reach} ${-RAY_LENGTH - 6} ${2 * reach} ${RAY_LENGTH + foot + 16}`,
    );
    arc.setAttribute("d", `M${-half} ${foot}v-6A${radius} ${radius} 0 0 1 ${half} ${sag(half)}v6z`);
    const lines = [-1, -2 / 3, -1 / 3, 0, 1 / 3, 2 / 3, 1].map((share) => {
      const x = share * half;
      const angle = Math.sign(x) * Math.min(2 * Math.asin(Math.abs(x) / radius), WIDEST_ANGLE);
      return `M${x} ${sag(x)}l${Math.sin(angle) * RAY_LENGTH} ${-Math.cos(angle) * RAY_LENGTH}`;
    });
    rays.setAttribute("d", lines.join(""));
  });
  desk.watch(() => draw((desk.level as Stage).pallet, (desk.level as Stage).radius));
  return [picture, field(desk, "pallet"), field(desk, "radius")];
}

function field(desk: Desk, name: keyof typeof RANGES): HTMLElement {
  const { slider: range, most } = RANGES[name];
  const label = ownWords(name);
  const slider = h("input", { type: "range", "aria-label": label, ...range });
  const box = h("input", { type: "number", "aria-label": label, min: "1", max: String(most) });
  const show = (value: number): void => {
    for (const input of [slider, box]) setValue(input, value);
  };
  const take = (value: number): void => {
    if (Number.isInteger(value) && value >= 1 && value <= most) {
      // An arc cannot be tighter than its pallet is long, so each pushes the other.
      const { pallet, radius } = desk.level as Stage;
      const sizes: Partial<Stage> =
        name === "pallet"
          ? { pallet: value, radius: Math.max(radius, value) }
          : { pallet: Math.min(pallet, value), radius: value };
      desk.changeLevel(sizes, name);
    } else {
      desk.say(ownWords("outOfRange", { name: label, most }));
    }
    show((desk.level as Stage)[name]);
  };
  slider.oninput = () => take(slider.valueAsNumber);
  box.onchange = () => take(box.valueAsNumber);
  const follow = onChange(show);
  desk.watch(() => follow((desk.level as Stage)[name]));
  return h("div", { class: "measure" }, h("span", {}, label), slider, box);
}
