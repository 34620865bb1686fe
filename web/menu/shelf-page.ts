// What the player has earned in this game, and what is left. A tier that is open can be chosen here.

import { lazily } from "../../common/base/lazily.ts";
import { button, picture } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { fillWhenLoaded } from "../kit/retry.ts";
import type { Shelf } from "../play/shelf.ts";
import type { Fields } from "../storage/config.ts";
import { chooseTerms, readChoice } from "../storage/sets.ts";
import { strokeOf } from "../tube/hues.ts";
import type { Context } from "./context.ts";

const TICK = " ✓";

export function shelfPage(context: Context): Node[] {
  return [fillWhenLoaded(h("div", { class: "stack" }), context.words, () => contentsOf(context))];
}

async function contentsOf(context: Context): Promise<Node[]> {
  const { host, game } = context;
  if (!game.view.earnings) return [];
  const { shelfOf } = await lazily("the shelf", game.view.earnings.shelf);
  const shelf = shelfOf(host.store, game.engine, game.words);
  const pieces: Node[] = [];
  // One at a time, because each opens a game in the worker.
  for (const piece of shelf.pieces) pieces.push(await pieceItem(piece, shelf));
  return [
    h("h2", {}, shelf.tiersTitle),
    h("div", { class: "tiers" }, ...shelf.tiers.map((tier) => tierKey(context, shelf, tier))),
    h("h2", {}, shelf.piecesTitle),
    h("ul", { class: "pieces" }, ...pieces),
    h("h2", {}, shelf.featsTitle),
    h("ul", { class: "legend feats" }, ...shelf.feats.map((feat) => featItem(context, feat))),
  ];
}

function tierKey(
  context: Context,
  { field, tiers }: Shelf,
  tier: Shelf["tiers"][number],
): HTMLElement {
  const { host, game, sheet } = context;
  const { view, config, contest } = game;
  const isChosen = !contest && tier.value === ((config as Fields)[field] ?? tiers[0].value);
  const choose = (): void => {
    sheet.close();
    if (isChosen) return;
    const { terms } = readChoice(host.store, view.name);
    chooseTerms(host.store, view, config, { ...terms, [field]: tier.value });
    host.playNext({ challenge: null, overruled: [field] });
  };
  const key = button("", choose, { "aria-pressed": String(isChosen) });
  key.disabled =
    view.terms?.find((term) => term.field === field)?.isOpen?.(tier.value, host.store) === false;
  key.append(h("b", {}, tier.name + (tier.isWon ? TICK : "")), h("small", {}, tier.about));
  return key;
}

async function pieceItem(piece: Shelf["pieces"][number], { tiers }: Shelf): Promise<Node> {
  const earned = tiers.filter(({ value }) => piece.tiers.includes(value));
  const marks = tiers.map((tier) => (earned.includes(tier) ? "●" : "○")).join("");
  const label = earned.map(({ name }) => name).join(", ");
  return h(
    "li",
    { class: earned.length > 0 ? "earned" : "" },
    await piece.picture(),
    h("b", {}, piece.name),
    h("span", label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }, marks),
  );
}

function featItem(
  { game }: Context,
  { shape, name, feat, about, isDone }: Shelf["feats"][number],
): Node {
  const drawn = picture(shape, game.view.legendReach, game.view.legendReach);
  if (isDone) drawn.style.stroke = strokeOf(shape.colour);
  return h(
    "li",
    {},
    drawn,
    h(
      "span",
      {},
      h("b", {}, name + (isDone ? TICK : "")),
      h("small", {}, about),
      h("small", { class: "feat" }, feat),
    ),
  );
}
