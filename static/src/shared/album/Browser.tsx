import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../controls/Icon";
import { Pager } from "../controls/Pager";
import { Portrait } from "../faces/Portrait";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import type { AlbumEntry } from "../wire/types";
import { saveLines, unsavedLines } from "./lines";
import { pdfLink, useAlbumPage } from "./page";

const A_PAGE = 10;

async function afterSaving(event: MouseEvent): Promise<void> {
  // The click that this makes itself is not trusted, and goes through.
  if (unsavedLines.size === 0 || !event.isTrusted) return;
  event.preventDefault();
  const link = event.currentTarget as HTMLAnchorElement;
  if (await saveLines()) link.click();
}

export function SaveAlbum({ look }: { look: string }) {
  const [page] = useAlbumPage(0);
  const { entries } = useView().album;
  return page?.pdf && entries > 0 ? (
    <a
      class={`button ${look}`}
      href={pdfLink(page.pdf)}
      download=""
      data-album-pdf
      onClick={afterSaving}
    >
      <Icon name="save" />
      {t("album.save")}
    </a>
  ) : null;
}

/** The album, a few entries at a time. Each page has its own thing to do with one. */
export function Browser({ control }: { control: (entry: AlbumEntry) => ComponentChildren }) {
  const [page, turnTo] = useAlbumPage(A_PAGE);
  const top = useRef<HTMLDivElement>(null);
  if (!page) return null;
  const { start, entries, total } = page;

  function turn(to: number): void {
    turnTo(to);
    top.current?.scrollIntoView();
  }

  return (
    <div class="stack album" ref={top}>
      {entries.length === 0 && <p class="soft">{t("album.empty")}</p>}
      {entries.map((entry) => (
        <figure key={entry.id} class="card entry">
          <p class="eyebrow" dir="auto">
            {entry.title && <bdi>{entry.title} · </bdi>}
            {entry.theme}
          </p>
          <blockquote dir="auto">{entry.text}</blockquote>
          {entry.note && <p dir="auto">{entry.note}</p>}
          <figcaption>
            <p>
              <Portrait face={entry.face} /> <bdi>{entry.name}</bdi>
            </p>
            {control(entry)}
          </figcaption>
        </figure>
      ))}
      <Pager start={start} size={A_PAGE} total={total} turnTo={turn} />
    </div>
  );
}
