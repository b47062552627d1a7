import { Action } from "../../shared/controls/Action";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire/hooks";
import type { Keepable } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { OwnPhoto } from "./OwnPhoto";
import "./album.css";

/** One tap keeps one's own phrase, and another takes it back. */
export function Keep({ told, done }: { told: Keepable; done?: () => void }) {
  const wanted = told.kept || told.to_keep;
  return (
    <Action command={{ type: "keep", told: told.id, kept: !wanted }} pressed={wanted} done={done}>
      <Icon name={wanted ? "check" : "heart"} />
      {t(told.kept ? "phone.keep.kept" : told.to_keep ? "phone.keep.to_keep" : "phone.keep")}
    </Action>
  );
}

/** Lets the author of the story being told keep its phrase and add a photo. */
export function KeepThisOne({ device }: { device: Device }) {
  const { told } = useView().me;
  const seat = useLink();
  if (!told) return null;

  return (
    <>
      <div class="stack keeping">
        <Keep told={told} />
        {told.kept ? (
          <Button class="button quiet" data-opens="keep" onClick={() => device.openAlbumOf(seat)}>
            {t(told.note ? "phone.keep.change_note" : "phone.keep.add_note")}
          </Button>
        ) : (
          <p class="soft">{t("phone.keep.who_sees")}</p>
        )}
      </div>
      <OwnPhoto of={told} />
    </>
  );
}
