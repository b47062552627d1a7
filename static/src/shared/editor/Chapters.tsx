/** What the editor does to whole evenings. */
import { Confirm } from "../controls";
import { Shoebox } from "../shoebox/Shoebox";
import { t } from "../text/catalogue";
import { type AlbumPage, useView } from "../wire";

/** Offers the rest of the plan to an evening that did not reach its album. */
export function Unfinished({ page: { unfinished: chapter } }: { page: AlbumPage }) {
  if (!chapter) return null;
  return (
    <div class="notice plain">
      <p>{t("editor.unfinished")}</p>
      <Confirm command={{ type: "complete_chapter", chapter }} text="editor.complete" look="" />
    </div>
  );
}

/** Each evening's old photos. Where there are several evenings, one may be a trial to delete. */
export function Chapters({ page: { chapters } }: { page: AlbumPage }) {
  const { evening } = useView();
  return chapters.map(({ id: chapter, title, entries: count, shoebox }, at) => {
    const name = [t("editor.evening", { number: at + 1 }), title].filter(Boolean).join(" · ");
    return (
      <section key={chapter} class="stack">
        <h3 dir="auto">{chapters.length > 1 ? name : t("editor.photos")}</h3>
        <Shoebox
          name={`album ${chapter}`}
          photos={shoebox}
          command={(edit) => ({ type: "edit_album_photos", chapter, edit })}
        />
        {chapters.length > 1 && evening?.id !== chapter && (
          <Confirm
            command={{ type: "delete_chapter", chapter }}
            text="editor.delete"
            values={{ name, count }}
          />
        )}
      </section>
    );
  });
}
