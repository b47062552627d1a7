import { Action, Button } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { isJustTwo, type Keepable, useLink, useView } from "../../shared/wire";
import type { Device } from "../device/device";
import { nameOn } from "../device/Passing";
import { Unanswered } from "./Consent";
import "./album.css";

/** One tap keeps one's own phrase, and another takes it back. */
export function Keep({ told, done }: { told: Keepable; done?: () => void }) {
  const wanted = told.kept || told.to_keep;
  return (
    <Action
      command={{ type: "keep", told: told.id, kept: !wanted }}
      pressed={wanted}
      done={done}
      icon={wanted ? "check" : "heart"}
    >
      {t(told.kept ? "phone.keep.kept" : told.to_keep ? "phone.keep.to_keep" : "phone.keep")}
    </Action>
  );
}

/**
 * Says whether the phrase that is being told will be kept, and lets its author change that.
 * Its lines and photo are offered only `afterwards`, so that nobody types while they should speak.
 */
export function KeepThisOne({ device, afterwards }: { device: Device; afterwards?: boolean }) {
  const [seat, view] = [useLink(), useView()];
  const { told } = view.me;
  const notYet = isJustTwo(view) ? "phone.keep.not_yet.two" : "phone.keep.not_yet";
  if (!told) return null;
  return (
    <>
      <div class="stack tight keeping">
        <Keep told={told} />
        {afterwards ? (
          <Button look="quiet" data-opens="keep" onClick={() => device.openAlbumOf(seat)}>
            {t("phone.keep.add_story")}
          </Button>
        ) : (
          <p class="soft">{t(told.kept ? "phone.keep.tap_to_undo" : notYet)}</p>
        )}
      </div>
      {!device.isWatchedTogether && <Unanswered />}
    </>
  );
}

/** Those who share a phone hear a story together, so its teller decides behind their cover. */
export function KeepWhileTelling({ device }: { device: Device }) {
  const seat = useLink();
  if (device.others.length === 0) return <KeepThisOne device={device} />;
  if (!seat.view?.me.told) return null;
  return (
    <Button data-opens="keep" onClick={() => device.openAlbumOf(seat)}>
      {t("phone.keep.as", { name: nameOn(seat) })}
    </Button>
  );
}
