/** Adds many photos to a shoebox at once. */
import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";
import { Upload } from "../media/upload";
import type { Answer, Command, Connection, Snapshot, SnapshotEdit } from "../wire";

const AT_ONCE = 3;

const keyOf = ({ name, size, lastModified }: File): string =>
  `photo ${name} ${size} ${lastModified}`;

/** Whether this browser made one of these photos from that file, as when a folder is dropped twice. */
export const isAmong = (photos: Snapshot[], file: File): boolean =>
  photos.some(({ photo }) => photo === recall(keyOf(file)));

/** The adding of some files. It outlasts its screen, so that the host may look at another. */
export class Batch {
  done = 0;
  isFinished = false;
  /** The files that could not be added, each with the reason. */
  refused: [string, Answer][] = [];
  /** How many were left out for want of room. */
  surplus = 0;
  private uploads: Upload[] = [];
  private isCancelled = false;

  constructor(readonly files: File[]) {}

  /** Queues more files while it runs, less any that it already has. */
  add(files: File[]): void {
    const queued = new Set(this.files.map(keyOf));
    this.files.push(...files.filter((file) => !queued.has(keyOf(file))));
  }

  /** Sends a few files ahead, and adds them in their order until the box is full. */
  async run(link: Connection, room: number, command: (edit: SnapshotEdit) => Command) {
    const sent: Promise<Answer>[] = [];
    for (const [at, file] of this.files.entries()) {
      if (this.isCancelled || room === 0) break;
      for (const next of this.files.slice(sent.length, at + Math.min(AT_ONCE, room))) {
        const upload = new Upload(link.token);
        this.uploads.push(upload);
        sent.push(upload.photo(next));
      }
      const upload = await (sent[at] as Promise<Answer>);
      if (this.isCancelled) break;
      const answer = upload.id ? await link.sendOnceOnline(command({ photo: upload.id })) : upload;
      if (answer.ok) remember(keyOf(file), upload.id ?? null);
      if (answer.ok) room -= 1;
      else this.refused.push([file.name, answer]);
      this.done += 1;
      redraw();
    }
    this.surplus = this.isCancelled ? 0 : this.files.length - this.done;
    this.isFinished = true;
  }

  cancel(): void {
    this.isCancelled = true;
    for (const upload of this.uploads) upload.cancel();
  }
}

/** The latest batch of each shoebox, by its name. */
export const batches = new Map<string, Batch>();

/** Stops adding to a shoebox that no longer exists. */
export function abandon(name: string): void {
  batches.get(name)?.cancel();
  batches.delete(name);
}

/** The files of something that was dropped: itself, or all that a folder and its folders hold. */
export async function filesIn(entry: FileSystemEntry | null, file?: File | null): Promise<File[]> {
  if (file && !entry?.isDirectory) return [file];
  if (!entry) return [];
  if (entry.isFile) {
    const read = new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return read.then((each) => [each]).catch(() => []);
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
  // A reader gives a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done) =>
      reader.readEntries(done, () => done([])),
    );
    if (entries.length === 0) return files;
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}
