import { Browser, SaveAlbum } from "../shared/album/Browser";
import { Confirm } from "../shared/controls/Confirm";
import { t } from "../shared/text/catalogue";

export function Album() {
  return (
    <>
      <p class="soft">{t("host.album.hint")}</p>
      <SaveAlbum look="" />
      <Browser
        control={({ id, name }) => (
          <Confirm
            command={{ type: "keep", told: id, kept: false }}
            label={t("host.album.take_out")}
            warning={t("host.album.take_out_warning", { name })}
          />
        )}
      />
    </>
  );
}
