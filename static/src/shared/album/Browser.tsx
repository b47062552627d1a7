import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Action, Pager } from "../controls";
import { Portrait } from "../faces";
import { Photo } from "../media/Photo";
import { t } from "../text/catalogue";
import { Prose } from "../text/Prose";
import type { AlbumEntry } from "../wire";
import { useAlbumPage } from "./page";
import "./album.css";

const A_PAGE = 10;
interface Props {
  /** Draws an entry's buttons, given the album's path. */
  control?(entry: AlbumEntry, under: string): ComponentChildren;
}

/** The album, a few entries at a time. */
export function Browser({ control }: Props) {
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
          <Photo id={entry.hosts_photo} />
          <Prose text={entry.account} />
          {entry.account && <p class="soft">{t("album.added")}</p>}
          <figcaption class="row wraps">
            <p>
              <Portrait face={entry.face} /> <bdi>{entry.name}</bdi>
              {entry.sent_in && <span class="soft"> · {t("album.sent_in")}</span>}
            </p>
            {control?.(entry, page.pdf ?? "")}
          </figcaption>
        </figure>
      ))}
      <Pager start={start} size={A_PAGE} total={total} turnTo={turn} />
    </div>
  );
}

/** Lets the host or the guest of honour pick the story that opens a celebration's book. */
export function Remember({ entry: { id, is_remembered } }: { entry: AlbumEntry }) {
  if (is_remembered === null) return null;
  return (
    <Action command={{ type: "remember", told: id }} pressed={is_remembered} icon="star">
      {t(is_remembered ? "album.opens_the_book" : "album.open_with_it")}
    </Action>
  );
}
