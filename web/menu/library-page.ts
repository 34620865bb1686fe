import { h } from "../kit/dom.ts";
import { Library, type LibraryHost } from "../library/library.ts";
import { WORDS } from "../library/words.ts";
import { chosenLevels } from "../play/next-game.ts";
import { fetchReplay } from "../storage/replays.ts";
import { request } from "../storage/requests.ts";
import { chooseSet } from "../storage/sets.ts";
import type { Context } from "./context.ts";

/** It lists the things of every game, so it waits for their views. */
export function libraryPage({ host, words, game, sheet }: Context): Node[] {
  const { store, phrasebook, openFiles } = host;
  const opener: LibraryHost["opener"] = ({ category, id }, view) => {
    const play = (): void => {
      chooseSet(store, view, id.slice(view.name.length + 1));
      sheet.close();
      host.playNext(chosenLevels(view));
    };
    const watch = (): void => host.watch(fetchReplay(store, id));
    if (category === "set" && view === game.view) return { label: words("play"), open: play };
    if (category === "save" || category === "playing") {
      const open = (): void => {
        request(store, view.name, category, id);
        sheet.close();
        host.playNext({ game: view.name, challenge: null });
      };
      return { label: phrasebook.words(WORDS)("toTheGame"), open };
    }
    return category === "replay" ? { label: words("watch"), open: watch } : undefined;
  };
  const holder = h("div");
  // Without a network, the things of other games are listed with fewer words.
  void host
    .views()
    .catch(() => [game.view])
    .then((views) => {
      holder.append(
        new Library({ store, phrasebook, views, openFiles, opener, share: host.share }).element,
      );
    });
  return [holder];
}
