/** A box of old photos: many are added at once, and each can be captioned, moved and taken out. */
import { useState } from "preact/hooks";
import { redraw } from "../browser/redraw";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { Problem } from "../controls/Problem";
import { useSavedDraft } from "../drafts/hooks";
import { ACCEPTED, Sending } from "../media/Attachment";
import { Photo } from "../media/Photo";
import { Upload } from "../media/upload";
import { t } from "../text/catalogue";
import type { Answer } from "../wire/answer";
import type { Connection } from "../wire/connection";
import { useLink, useSender } from "../wire/hooks";
import { type Command, MOST_SNAPSHOTS, type Snapshot, type SnapshotEdit } from "../wire/types";
import "./shoebox.css";

const AT_ONCE = 3;
/** What a folder holds besides its photos, and that nobody needs to be told of. */
const CLUTTER = /^\.|^(thumbs\.db|desktop\.ini)$/i;

interface Props {
  /** Tells this box from any other. It ends the slots of its captions' drafts. */
  name: string;
  photos: Snapshot[];
  command(edit: SnapshotEdit): Command;
}

/** The adding of some files. It outlasts its screen, so that the host may look at another. */
class Batch {
  done = 0;
  isOver = false;
  /** The files that could not be added, each with the reason. */
  refused: [string, Answer][] = [];
  /** How many were left out for want of room. */
  surplus = 0;
  private uploads: Upload[] = [];
  private isCancelled = false;

  constructor(readonly files: File[]) {}

  /** Sends a few files ahead, and adds them in their order until the box is full. */
  async run(link: Connection, room: number, command: Props["command"]): Promise<void> {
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
      if (answer.ok) room -= 1;
      else this.refused.push([file.name, answer]);
      this.done += 1;
      redraw();
    }
    this.surplus = this.isCancelled ? 0 : this.files.length - this.done;
    this.isOver = true;
    redraw();
  }

  cancel(): void {
    this.isCancelled = true;
    for (const upload of this.uploads) upload.cancel();
  }
}

const batches = new Map<string, Batch>();
addEventListener("beforeunload", (event) => {
  if ([...batches.values()].some(({ isOver }) => !isOver)) event.preventDefault();
});

export function Shoebox({ name, photos, command }: Props) {
  const [link, batch] = [useLink(), batches.get(name)];
  const [isOver, setOver] = useState(false);
  const isBusy = batch !== undefined && !batch.isOver;

  function add(files: File[]): void {
    if (isBusy || files.length === 0) return;
    const inOrder = files
      .filter((file) => !CLUTTER.test(file.name))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    batches.set(name, new Batch(inOrder));
    batches.get(name)?.run(link, MOST_SNAPSHOTS - photos.length, command);
    redraw();
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setOver(false);
    const items = Array.from(event.dataTransfer?.items ?? []);
    const found = items.map((item) => filesIn(item.webkitGetAsEntry(), item.getAsFile()));
    add((await Promise.all(found)).flat());
  }

  return (
    <section
      class={`stack shoebox ${isOver ? "under-a-drop" : ""}`}
      aria-label={t("shoebox")}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {isBusy ? (
        <Sending share={batch.done / batch.files.length} cancel={() => batch.cancel()} />
      ) : (
        <label class="button upload drop-zone">
          <Icon name="picture" />
          {t("shoebox.add")}
          <input
            type="file"
            multiple
            accept={ACCEPTED.photo}
            data-field="shoebox"
            onChange={({ currentTarget: input }) => {
              add(Array.from(input.files ?? []));
              input.value = "";
            }}
          />
        </label>
      )}
      {batch?.refused.map(([file, refusal]) => (
        <div key={file} data-refused>
          <b dir="auto">{file}</b>
          <Problem refusal={refusal} />
        </div>
      ))}
      {Boolean(batch?.surplus) && (
        <p class="notice plain" role="alert">
          {t("shoebox.surplus", { count: batch?.surplus, limit: MOST_SNAPSHOTS })}
        </p>
      )}
      <ol>
        {photos.map((each, at) => (
          <Print key={each.photo} of={each} at={at} name={name} command={command} />
        ))}
      </ol>
    </section>
  );
}

function Print({ of, at, name, command }: Omit<Props, "photos"> & { of: Snapshot; at: number }) {
  const [{ photo }, { send, refusal }] = [of, useSender()];
  const [asking, setAsking] = useState(false);
  const caption = useSavedDraft(`caption ${name} ${photo}`, of.caption ?? "", (caption) =>
    command({ photo, caption }),
  );
  return (
    <li>
      <Photo id={photo} />
      <input
        class="field"
        dir="auto"
        aria-label={t("shoebox.caption")}
        placeholder={t("shoebox.caption")}
        {...caption.field}
      />
      <Problem refusal={refusal ?? caption.refusal} field="evening" />
      <div class="inline">
        <Button
          class="round"
          aria-label={t("shoebox.earlier")}
          data-earlier
          disabled={at === 0}
          onClick={() => send(command({ photo, to: at - 1 }))}
        >
          <Icon name="up" />
        </Button>
        <Button
          class="button quiet"
          meaning={asking}
          data-take-off
          onClick={() => (asking ? send(command({ photo, to: null })) : setAsking(true))}
        >
          {t(asking ? "shoebox.remove.sure" : "shoebox.remove")}
        </Button>
      </div>
    </li>
  );
}

/** The files of something that was dropped: itself, or all that a folder and its folders hold. */
async function filesIn(entry: FileSystemEntry | null, file: File | null = null): Promise<File[]> {
  if (!entry?.isDirectory) {
    if (file || !entry) return file ? [file] : [];
    return new Promise((done) =>
      (entry as FileSystemFileEntry).file(
        (each) => done([each]),
        () => done([]),
      ),
    );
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
