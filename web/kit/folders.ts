import { MOST_FILES } from "../../common/formats/limits.ts";

export interface NamedBlob {
  name: string;
  blob: Blob;
}

export async function filesIn(entries: FileSystemEntry[]): Promise<NamedBlob[]> {
  // It stops one past the limit, so that the readers can say there are too many.
  const files: NamedBlob[] = [];
  for (let entry = entries.pop(); entry && files.length <= MOST_FILES; entry = entries.pop()) {
    if (entry.isDirectory) {
      entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    } else {
      const blob = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
      files.push({ name: entry.fullPath.slice(1), blob });
    }
  }
  return files;
}

/** A reader gives a folder's entries a batch at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries;
}
