import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAlbumPage } from "../../shared/album/page";
import { Portrait } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Photo } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import type { AlbumEntry } from "../../shared/wire";
import { isStill } from "../layout";
import "./parade.css";

const COVER_MS = 12_000;
const ENTRY_MS = 7000;
const MS_A_LETTER = 45;

/** A looping slide show of the album: `children` as its cover, and then each kept phrase. */
export function Parade({ children }: { children: ComponentChildren }) {
  const [page, turnTo] = useAlbumPage(1, true);
  const total = page?.total ?? 0;
  const [covered, setCovered] = useState(true);
  const entry = covered ? undefined : page?.entries[0];
  const number = (page?.start ?? 0) + 1;
  const isLast = number >= total;
  const ms = entry ? ENTRY_MS + MS_A_LETTER * (entry.text + (entry.note ?? "")).length : COVER_MS;
  const still = isStill();
  useEffect(() => {
    function next(): void {
      setCovered(entry !== undefined && isLast);
      turnTo(entry && !isLast ? number : 0);
    }
    const timer = still ? undefined : setInterval(next, ms);
    return () => clearInterval(timer);
  }, [entry?.id, number, isLast, ms, still]);
  return (
    <div class="parade">
      {entry ? <Shown key={entry.id} entry={entry} /> : children}
      <p class="soft">
        {entry && `${t("board.album.number", { number, total })} · `}
        {t(total ? "board.album.save_now" : "board.album.keep")}
      </p>
    </div>
  );
}

function Shown({ entry }: { entry: AlbumEntry }) {
  const { theme, text, note, name, face } = entry;
  const photo = entry.photo ?? entry.hosts_photo;
  return (
    <figure
      aria-label={t("album")}
      class={`shown ${note ? "" : "bare"} ${photo ? "with-photo" : ""}`}
    >
      <Photo id={photo} />
      <Fit most={2.2} least={0.8} look="on-theme">
        <p dir="auto">{theme}</p>
      </Fit>
      <Fit most={6} least={0.8}>
        <blockquote dir="auto">{text}</blockquote>
      </Fit>
      <Fit most={2} least={0.7}>
        <Prose text={note} />
      </Fit>
      <figcaption>
        <Fit most={2.8} least={1}>
          <Portrait face={face} /> <bdi>{name}</bdi>
        </Fit>
      </figcaption>
    </figure>
  );
}
