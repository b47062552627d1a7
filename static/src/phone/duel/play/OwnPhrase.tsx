import { useState } from "preact/hooks";
import { Icon } from "../../../shared/controls";
import { Boxes } from "../../../shared/pieces";
import { t } from "../../../shared/text/catalogue";
import { useView } from "../../../shared/wire";
import "./play.css";

/** The player's own phrase. The letters that the rival lacks show only while it is held. */
export function OwnPhrase({ found, note }: { found?: string | null; note?: string }) {
  const phrase = useView().me.phrase ?? "";
  const [held, setHeld] = useState(false);
  const cover = (): void => setHeld(false);
  return (
    <section class="fold">
      <h2 class="eyebrow">{t("phone.own.title")}</h2>
      {note && <p class="soft">{note}</p>}
      <div class="peek">
        <button
          type="button"
          data-peek
          aria-pressed={held}
          onPointerDown={() => setHeld(true)}
          onPointerUp={cover}
          onPointerLeave={cover}
          onPointerCancel={cover}
          onBlur={cover}
          onContextMenu={(event) => event.preventDefault()}
          // A keyboard or a screen reader cannot hold, so for them it is a switch.
          onClick={(event) => event.detail === 0 && setHeld(!held)}
        >
          <Icon name="eye" /> {t("phone.own.hold")}
        </button>
        <Boxes
          boxes={found ?? phrase.replace(/[^ ]/g, "_")}
          pencil={held ? phrase : undefined}
          share={0.13}
          look={held ? "own" : "own covered"}
        />
      </div>
    </section>
  );
}
