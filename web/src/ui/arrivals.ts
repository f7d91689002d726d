// Reads the files that are chosen or dropped.
import { useEffect, useRef } from "preact/hooks";
import { complain } from "../shell/notices";
import { unzip, withoutClutter } from "../store/zip";

/**
 * Gets files by their paths. Zips are unpacked. A folder keeps its name in the paths: `withoutFolder` takes it off.
 * `name` is that of the first thing given, without its ending. A failure becomes a notice.
 */
export type OnFiles = (files: Map<string, Uint8Array>, name: string) => unknown;

type Given = [path: string, file: File];

export function takeChosen(input: HTMLInputElement, onFiles: OnFiles): void {
  const given = [...(input.files ?? [])].map((file): Given => [file.webkitRelativePath || file.name, file]);
  input.value = "";
  take(given, onFiles).catch(complain);
}

export function takeDropped(transfer: DataTransfer, onFiles: OnFiles): void {
  dropped(transfer)
    .then((given) => take(given, onFiles))
    .catch(complain);
}

/** Takes files that are dropped outside a drop zone, where the browser would open them, or the editor type them in. */
export function useDropAnywhere(onFiles: OnFiles): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const catchFiles = (event: DragEvent) => {
      const isInZone = event.target instanceof Element && event.target.closest(".drop-zone");
      if (isInZone || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") takeDropped(event.dataTransfer, (files, name) => latest.current(files, name));
    };
    const closing = new AbortController();
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, catchFiles, { capture: true, signal: closing.signal });
    }
    return () => closing.abort();
  }, []);
}

async function take(given: Given[], onFiles: OnFiles): Promise<void> {
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of given) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/^[^/]*\.zip$/i.test(path)) for (const entry of await unzip(path, bytes)) files.set(...entry);
    else files.set(path, bytes);
  }
  const name = given[0]?.[0].split("/")[0]?.replace(/\.\w+$/, "");
  if (name !== undefined) await onFiles(withoutClutter(files), name);
}

async function dropped(transfer: DataTransfer): Promise<Given[]> {
  const items = [...transfer.items].map(async (item): Promise<Given[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(items)).flat();
}

async function walk(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Given[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(walk))).flat());
  }
}
