/** The links that take the album home. */
import { Button, Icon } from "../controls";
import { isSending } from "../media/upload";
import { t } from "../text/catalogue";
import { useLink, useView } from "../wire";
import { albumLink, paper, switchPaper, useAlbumPage } from "./page";

/** Chrome holds a PDF that comes over plain HTTP until its user chooses to keep it. */
const IS_HELD_BACK = !isSecureContext && /Chrome\//.test(navigator.userAgent);

/** The link to the album's PDF, with advice and a choice of paper. */
export function SaveAlbum({ look }: { look: string }) {
  if (useView().album.entries === 0) return null;
  return (
    <>
      <AlbumLink look={look} of="pdf" />
      {IS_HELD_BACK && (
        <p class="soft" data-keep-it>
          {t("album.keep_it")}
        </p>
      )}
      <PaperSwitch />
    </>
  );
}

export function PaperSwitch() {
  return (
    <Button look="quiet" data-paper onClick={switchPaper}>
      {t(`album.paper.${paper()}`)}
    </Button>
  );
}

/** A link to the PDF, to its pages in a new tab, or for the host to the zip with everything. */
export function AlbumLink({ look, of }: { look: string; of: "pdf" | "preview" | "everything" }) {
  const [[page], { drafts }] = [useAlbumPage(0), useLink()];

  /** Delays the download until every draft is saved, so that the PDF has the latest stories. */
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

  if (!page?.pdf) return null;
  if (isSending()) return <p class="soft">{t("photo.sending")}</p>;
  const path = of === "everything" ? `${page.pdf}/everything.zip` : page.pdf;
  const attributes = {
    pdf: { download: "", "data-album-pdf": true },
    preview: { target: "_blank", "data-preview": true },
    everything: { download: "", "data-album-zip": true },
  };
  const href = albumLink(path, of === "preview" ? { inline: "1" } : {});
  return (
    <a class={`button ${look}`} href={href} {...attributes[of]} onClick={afterSaving}>
      <Icon name={of === "preview" ? "eye" : "save"} />
      {t(`album.link.${of}`)}
    </a>
  );
}
