import { useState } from "preact/hooks";
import { Dialog } from "../shared/controls/Dialog";
import { Qr } from "../shared/pieces/Qr";
import { t } from "../shared/text/catalogue";
import { useView } from "../shared/wire/hooks";

/** Any phone can let a friend in, so a party needs no TV. */
export function Friend({ look = "" }: { look?: string }) {
  const { door } = useView();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} data-friend onClick={() => setOpen(true)}>
        {t("phone.friend")}
      </button>
      {open && (
        <Dialog title={t("door.scan")} close={() => setOpen(false)}>
          <div class="stack friend">
            <Qr rows={door.qr} label={t("door.qr", { link: door.join })} />
            <p>
              {t("door.or_type")} <b>{`${door.address}/${door.code}`}</b>
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
