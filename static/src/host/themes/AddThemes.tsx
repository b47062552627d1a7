import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import { Preview, type Source } from "./Preview";

// Enough for the server to see that a file is too large, without sending a film.
const MOST_BYTES = 2 ** 21;

/** A file or pasted text, shown as it was read before it joins the party. */
export function AddThemes() {
  const [source, setSource] = useState<Source | null>(null);
  const close = (): void => setSource(null);
  const pasted = useDraft("themes pasted", "", close);

  // Read once, so that a file which changes on the disk cannot differ from its preview.
  function open(content: Blob, name: string): void {
    const reader = new FileReader();
    reader.onloadend = () => setSource({ name, data: String(reader.result).split(",")[1] ?? "" });
    close();
    reader.readAsDataURL(content.slice(0, MOST_BYTES));
  }

  function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) open(file, file.name);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  return (
    <>
      <label class="button upload">
        {t("host.themes.upload")}
        <input type="file" data-field="themes_file" onChange={upload} />
      </label>
      <form class="inline" onSubmit={submitted(() => open(new Blob([pasted.now()]), ""))}>
        <textarea
          class="field"
          rows={2}
          aria-label={t("host.themes.paste")}
          placeholder={t("host.themes.paste")}
          {...pasted.field}
        />
        <Button type="submit" data-opens="add_themes">
          {t("host.themes.preview")}
        </Button>
      </form>
      {source && <Preview source={source} close={close} />}
    </>
  );
}
