import { lazily } from "../../common/base/lazily.ts";
import { picture } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { fillWhenLoaded } from "../kit/retry.ts";
import type { LegendEntry } from "../play/view.ts";
import { strokeOf } from "../tube/hues.ts";
import type { Context } from "./context.ts";

export function helpPage(context: Context): Node[] {
  return [fillWhenLoaded(h("div", { class: "stack" }), context.words, () => contentsOf(context))];
}

async function contentsOf({ words, game, scores, host }: Context): Promise<Node[]> {
  const { view } = game;
  const [{ help }, legend] = await Promise.all([
    lazily("the help", view.help),
    view.legend(scores.config, game.outlines, game.words),
  ]);
  const own = words.from(help.words);
  const itemOf = ({ shape, text }: LegendEntry): Node => {
    const drawn = picture(shape, 25, view.legendReach);
    drawn.style.stroke = strokeOf(shape.colour);
    return h("li", {}, drawn, text);
  };
  const paragraph = (text: string): Node => h("p", {}, text);
  const [buttons, pointer] = [game.words(view.captions.help), own(help.pointer)];
  const controls = {
    keys: [buttons, pointer, words("commonHelp")],
    pad: [buttons, words("padHelp")],
    touch: [pointer],
  };
  return [
    paragraph(own(help.rules(scores.config))),
    h("ul", { class: "legend" }, ...legend.map(itemOf)),
    h("h2", {}, words("controls")),
    ...controls[host.hand()].map(paragraph),
    h("p", { class: "credit" }, own(help.credit)),
  ];
}
