/** A box of old photos: many are added at once, and each can be captioned, moved and taken out. */
import { useState } from "preact/hooks";
import { Button, Icon, Problem } from "../controls";
import { useSavedDraft } from "../drafts/hooks";
import { ACCEPTED, Sending } from "../media/Attachment";
import { Photo } from "../media/Photo";
import { whileSending } from "../media/upload";
import { t } from "../text/catalogue";
import type { Command, Snapshot, SnapshotEdit } from "../wire";
import { MOST_SNAPSHOTS, useLink, useSender } from "../wire";
import { Batch, batches, filesIn, isAmong } from "./batch";
import "./shoebox.css";

/** What a folder holds besides its photos, and that nobody needs to be told of. */
const CLUTTER = /^\.|^(thumbs\.db|desktop\.ini)$/i;

interface Props {
  /** Tells this box from any other. It ends the slots of its captions' drafts. */
  name: string;
  photos: Snapshot[];
  command(edit: SnapshotEdit): Command;
}

export function Shoebox({ name, photos, command }: Props) {
  const [link, batch] = [useLink(), batches.get(name)];
  const [isUnderADrag, setUnderADrag] = useState(false);
  const isBusy = batch !== undefined && !batch.isFinished;

  function add(files: File[]): void {
    const inOrder = files
      .filter((file) => !CLUTTER.test(file.name) && !isAmong(photos, file))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const running = batches.get(name);
    if (running && !running.isFinished) running.add(inOrder);
    else {
      const begun = new Batch(inOrder);
      batches.set(name, begun);
      whileSending(() => begun.run(link, MOST_SNAPSHOTS - photos.length, command));
    }
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setUnderADrag(false);
    const items = Array.from(event.dataTransfer?.items ?? []);
    const found = items.map((item) => filesIn(item.webkitGetAsEntry(), item.getAsFile()));
    add((await Promise.all(found)).flat());
  }

  return (
    <section
      class={`stack shoebox ${isUnderADrag ? "under-a-drop" : ""}`}
      aria-label={t("shoebox")}
      onDragOver={(event) => {
        event.preventDefault();
        setUnderADrag(true);
      }}
      onDragLeave={() => setUnderADrag(false)}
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
          icon="up"
        />
        <Button
          look="quiet"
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
