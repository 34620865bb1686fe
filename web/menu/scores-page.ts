import { button, row, shareButton } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Describer, dotted } from "../library/describe.ts";
import { nameForm, startTyping } from "../library/name-form.ts";
import { isLive } from "../play/machine.ts";
import type { ScoreBook } from "../play/score-book.ts";
import { signGame } from "../storage/log.ts";
import { fetchReplay, hasReplay } from "../storage/replays.ts";
import { BOARD_LENGTH, type Entry, nameOf, placed, readEntries } from "../storage/score-board.ts";
import type { Context } from "./context.ts";
import { downloadKey } from "./download-key.ts";

const LONGEST_NAME = 20;
/** Longer than the board on the tube, so that an original's score file is seen whole. */
const FIRST_ROWS = 2 * BOARD_LENGTH;
const MORE_ROWS = 100;

export function scoresPage(context: Context): Node[] {
  const { words, play, game, scores, host } = context;
  const { board, holder, download } = game.view.scores ?? {};
  const best = scores.best(play.status().score);
  const entries = board ? readEntries(host.store, scores.table) : [];
  const file = downloadKey(context, download, { best, entries });
  const played = { setup: scores.config, levelsName: play.levelsName };
  const terms = new Describer(host.store, host.phrasebook).terms(game.view, played);
  const caption = h("p", { class: "terms" }, dotted(game.contest?.title(), terms));
  if (board) return [caption, ...boardOf(context, entries), row(entries.length > 0 && file)];
  const hasManyTables = Object.values(game.view.table).includes(true);
  const holderLine = h("div");
  if (holder && best.score > 0) holderLine.append(nameKey(context, best, holderLine));
  return [
    caption,
    h("h2", {}, words(holder ? "record" : "best")),
    h("p", { class: "figure" }, String(best.score)),
    holderLine,
    row(...replayKeys(context, best.id), file),
    ...(hasManyTables ? [h("p", {}, words("ownTable"))] : []),
  ];
}

/** The board hides a name's fourth game and those after it. More rows bring them out. */
function boardOf(context: Context, entries: Entry[]): Node[] {
  const { words, scores, sheet, game } = context;
  const places = new Map(placed(entries).map((entry, place) => [entry, String(place + 1)]));
  const [table, keys] = [h("table"), row()];
  const show = (shown: Entry[]): void => {
    const mine = entries.find(({ id }) => id && id === scores.entry?.id) ?? scores.entry;
    const rows = mine && !shown.includes(mine) ? [...shown, mine] : shown;
    const heads = ["#", words("score"), words("balls"), words("name"), words("replay")];
    table.replaceChildren(
      h("tr", {}, ...heads.map((text) => h("th", {}, text))),
      ...rows.map((entry) => rowOf(context, places.get(entry) ?? "–", entry)),
    );
    const count = entries.length - shown.length;
    const more = (): void => {
      show(entries.slice(0, shown.length + MORE_ROWS));
      (keys.querySelector("button") ?? table.closest<HTMLElement>("[tabindex]"))?.focus({
        preventScroll: true,
      });
    };
    keys.replaceChildren(count > 0 ? button(words("moreScores", { count }), more) : "");
  };
  show([...places.keys()].slice(0, FIRST_ROWS));
  return [
    ...(table.rows.length > 1 ? [table, keys] : [h("p", {}, words("noScores"))]),
    h("p", {}, words(game.view.saves ? "boardRules" : "placesRule")),
    h("p", {}, words("ownTable")),
    ownNameForm(context, scores, (name) => {
      scores.introduce(name);
      sheet.refresh();
    }),
  ];
}

function rowOf(context: Context, rank: string, entry: Entry): HTMLElement {
  const cells = [rank, String(entry.score), entry.balls > 0 ? `(${entry.balls})` : ""];
  const isMine = entry.id !== undefined && entry.id === context.scores.entry?.id;
  const wide = h("td", { colspan: "5" });
  const line = h("tr", isMine ? { class: "mine" } : {}, ...cells.map((it) => h("td", {}, it)));
  const name = nameKey(context, entry, wide, () => line.after(h("tr", {}, wide)));
  line.append(h("td", {}, name), h("td", {}, row(...replayKeys(context, entry.id))));
  return line;
}

/** A logged game's name. A press puts a form to correct it in `place`. */
function nameKey(
  { words, host, play, sheet }: Context,
  { id, name = "", ...entry }: Partial<Entry> & { score: number },
  place: HTMLElement,
  showPlace?: () => void,
): HTMLElement | string {
  const shown = nameOf({ balls: 0, ...entry, name });
  if (!id) return shown;
  const correct = (): void => {
    const field = { label: words("name"), confirm: words("keep"), longest: LONGEST_NAME };
    const form = nameForm({ ...field, value: name }, (given) => {
      if (given) signGame(host.store, id, given);
      play.refresh();
      sheet.refresh();
    });
    place.replaceChildren(form);
    if (!place.isConnected) showPlace?.();
    startTyping(form);
  };
  const label = words("correctName", { name: shown, score: entry.score });
  const attributes = { class: "signature", "aria-label": label, title: label };
  return name ? button(shown, correct, attributes) : button(words("giveName"), correct);
}

/** There is no Watch during a game, which watching would end. */
function replayKeys({ words, play, host, game }: Context, id?: string): HTMLElement[] {
  if (!hasReplay(host.store, id)) return [];
  const watch = button(words("watch"), () => host.watch(fetchReplay(host.store, id)));
  const share = shareButton(words("share"), () => host.share(game.view, id));
  return isLive(play.state) ? [share] : [watch, share];
}

/** For a record that was set by a game which has left the tube. */
export function namePage(context: Context): Node[] {
  const { words, play, sheet } = context;
  const ended = play.ended ?? context.scores;
  const score = ended.entry?.score ?? 0;
  const heading = words(ended.setsRecord(score) ? "newRecord" : "finalScore", { score });
  const sign = (name: string): void => {
    ended.sign(name);
    sheet.close();
  };
  return [h("h2", {}, heading), ownNameForm(context, ended, sign, true)];
}

function ownNameForm(
  { words }: Context,
  scores: ScoreBook,
  give: (name: string) => void,
  isFirst = false,
): HTMLElement {
  const field = { label: words("yourName"), confirm: words("keep"), longest: LONGEST_NAME };
  const form = nameForm({ ...field, value: scores.name }, give);
  const input = form.querySelector("input") as HTMLInputElement;
  input.setAttribute("autocomplete", "nickname");
  input.toggleAttribute("data-first", isFirst);
  return form;
}
