/** The page on which the host finishes the album: they listen to each story, and write it down. */
import { useEffect, useRef, useState } from "preact/hooks";
import { AlbumLink, PaperSwitch } from "../album/Links";
import { useAlbumPage } from "../album/page";
import { redraw } from "../browser/redraw";
import { Button, Dialog, Pager, Problem } from "../controls";
import { Saved } from "../drafts/Saved";
import { t } from "../text/catalogue";
import { useLink, useSender, useView } from "../wire";
import { Chapters, Unfinished } from "./Chapters";
import { Entry } from "./Entry";
import { Unprintable } from "./Unprintable";
import "./editor.css";

const A_PAGE = 20;

let isOpen = false;

function show(shown: boolean): void {
  isOpen = shown;
  redraw();
}

/** Opens the editor on the album that there is to finish, and first reopens its party if need be. */
export function FinishAlbum({ look }: { look: string }) {
  const [{ desk }, { send, busy, refusal }] = [useView(), useSender()];
  const party = desk?.album_to_finish;
  if (!desk || !party) return null;

  const open = async (): Promise<void> => {
    if (party === desk.party || (await send({ type: "reopen", party }))) show(true);
  };

  return (
    <>
      <Button look={look} data-opens="annotate" disabled={busy} onClick={open} icon="pencil">
        {t("editor.open")}
      </Button>
      <Problem refusal={refusal} />
    </>
  );
}

/** The editor, if it is open. It stands in the page's shell, so as to outlast a change of party. */
export function Editor() {
  const { party } = useView();
  if (!isOpen) return null;
  return (
    <Dialog title={t("editor.open")} close={() => show(false)} look="page editor">
      <Entries key={party.id} />
    </Dialog>
  );
}

function Entries() {
  const [{ drafts }, [page, turnTo]] = [useLink(), useAlbumPage(A_PAGE)];
  const list = useRef<HTMLOListElement>(null);
  // The place in the whole album of the entry whose field should get the focus, once it is drawn.
  const [goingTo, goTo] = useState<number | null>(null);

  useEffect(() => {
    const item = page && goingTo !== null && list.current?.children[goingTo - page.start];
    if (!item) return;
    item.scrollIntoView({ block: "center" });
    item.querySelector("textarea")?.focus({ preventScroll: true });
    item.querySelector("audio")?.play().catch(String);
    goTo(null);
  }, [goingTo, page]);

  if (!page) return null;
  const { start, total, entries } = page;

  // The draft for an entry that was taken back waits unseen for its return.
  const isEdited = (slot: string): boolean =>
    /^(account|caption album)/.test(slot) && drafts.refusalOf(slot)?.error !== "not_allowed";

  function next(at: number): void {
    if (at >= total) document.querySelector<HTMLElement>("[data-preview]")?.focus();
    else goTo(at);
    if (at < total && at >= start + A_PAGE) turnTo(at);
  }

  return (
    <div class="stack">
      <p class="soft">{t("editor.hint")}</p>
      <div class="buttons">
        <AlbumLink look="primary" of="preview" />
        <AlbumLink look="" of="pdf" />
        <AlbumLink look="" of="everything" />
      </div>
      <PaperSwitch />
      <Unfinished page={page} />
      <Unprintable />
      <ol class="stack" ref={list}>
        {entries.map((entry, at) => (
          <Entry key={entry.id} entry={entry} next={() => next(start + at + 1)} />
        ))}
      </ol>
      <Pager start={start} size={A_PAGE} total={total} turnTo={(to) => [turnTo(to), goTo(to)]} />
      <Chapters page={page} />
      <Saved of={isEdited} line={t("editor.saved")} />
    </div>
  );
}
