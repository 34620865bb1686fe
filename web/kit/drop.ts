import { lazily } from "../../common/base/lazily.ts";
import type { NamedBlob } from "./folders.ts";
import type { Scope } from "./scope.ts";

/** Files that a player has brought, not yet read. */
export interface Brought {
  files: NamedBlob[];
  /** The folder that they came in, if they did. */
  folder?: string;
}

export function listenToDrops(
  scope: Scope,
  target: EventTarget,
  take: (brought: Promise<Brought>) => void,
): void {
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;
  scope.listen(target, "dragover", (event: DragEvent) => hasFiles(event) && event.preventDefault());
  scope.listen(target, "drop", (event: DragEvent) => {
    if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    take(dropped(event.dataTransfer));
  });
}

export function picked(list: Iterable<File>): Brought {
  const files = [...list].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));
  const [folder, inner] = files[0]?.name.split("/") ?? [];
  return inner === undefined ? { files } : { files, folder };
}

/** A drop's items must be taken before the event ends, so nothing is awaited until they are. */
async function dropped(transfer: DataTransfer): Promise<Brought> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry?.() ?? []);
  const folder = entries.find((entry) => entry.isDirectory)?.name;
  if (folder === undefined) return picked(transfer.files);
  const { filesIn } = await lazily("files", () => import("./folders.ts"));
  return { files: await filesIn(entries), folder };
}

/** Opens the browser's file picker, which it allows only just after a press. */
export function askForFiles(take: (files: File[]) => void, accept = ""): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    accept,
  });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}
