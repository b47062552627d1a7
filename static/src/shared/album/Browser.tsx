import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { Pager } from "../controls/Pager";
import { Portrait } from "../faces/Portrait";
import { Photo } from "../media/Photo";
import { t } from "../text/catalogue";
import { Prose } from "../text/Prose";
import { useLink, useView } from "../wire/hooks";
import type { AlbumEntry } from "../wire/types";
import { paper, pdfLink, switchPaper, useAlbumPage } from "./page";
import "./album.css";

const A_PAGE = 10;
/** Chrome holds a PDF that comes over plain HTTP until its user chooses to keep it. */
const IS_HELD_BACK = !isSecureContext && /Chrome\//.test(navigator.userAgent);

/** The link to the album's PDF. Unless it is `bare`, advice and a choice of paper follow it. */
export function SaveAlbum({ look, bare }: { look: string; bare?: boolean }) {
  const [page] = useAlbumPage(0);
  const [{ drafts }, { entries }] = [useLink(), useView().album];

  /** Delays the download until every draft is saved, so that the PDF has the latest notes. */
  async function afterSaving(event: MouseEvent): Promise<void> {
    // The click that this makes itself is not trusted, and goes through.
    if (drafts.unsaved.length === 0 || !event.isTrusted) return;
    event.preventDefault();
    const link = event.currentTarget as HTMLAnchorElement;
    await drafts.save();
    const refused = document.querySelector(".labelled .problem");
    if (refused) refused.scrollIntoView({ block: "center" });
    else link.click();
  }

  if (!page?.pdf || entries === 0) return null;
  return (
    <>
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
      {IS_HELD_BACK && !bare && (
        <p class="soft" data-keep-it>
          {t("album.keep_it")}
        </p>
      )}
      {!bare && (
        <Button class="button quiet" data-paper onClick={switchPaper}>
          {t(`album.paper.${paper()}`)}
        </Button>
      )}
    </>
  );
}

/** The album, a few entries at a time. `control` draws the buttons under an entry. */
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
          <Photo id={entry.photo} />
          {entry.note && <Prose text={entry.note} />}
          {(entry.account || entry.hosts_photo) && (
            <div class="added">
              <p class="eyebrow">{t("album.added")}</p>
              <Photo id={entry.hosts_photo} />
              <Prose text={entry.account} />
            </div>
          )}
          <figcaption>
            <p>
              <Portrait face={entry.face} /> <bdi>{entry.name}</bdi>
              {entry.sent_in && <span class="soft"> · {t("album.sent_in")}</span>}
            </p>
            {control(entry)}
          </figcaption>
        </figure>
      ))}
      <Pager start={start} size={A_PAGE} total={total} turnTo={turn} />
    </div>
  );
}
