import { useState } from "preact/hooks";
import { Action, Button, Problem } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted, VERBATIM } from "../../shared/forms";
import { LogoHeading } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { useLink, useSender } from "../../shared/wire";
import type { Device } from "../device/device";
import { Back } from "../sheet";
import { Reclaim } from "./Reclaim";
import "./door.css";

/** Asks a guest's name. It is drawn before the first view, so as not to wait for the socket. */
export function Join({ device }: { device: Device }) {
  const { send, busy, refusal, clear } = useSender();
  const { view } = useLink();
  const locked = view?.party.locked;
  const name = useDraft("name", "join", clear);
  const [agreed, setAgreed] = useState(false);
  const rehearsal = view?.party.rehearsal ?? false;
  if (agreed && !rehearsal) setAgreed(false);
  async function join(): Promise<void> {
    if (await send({ type: "join", name: name.now(), rehearsal })) name.forget();
  }
  if (rehearsal && !agreed) return <AtARehearsal agree={locked ? null : () => setAgreed(true)} />;
  return (
    <form class="welcome stack" onSubmit={submitted(join)}>
      <LogoHeading />
      <p class="soft tagline">{t("tagline")}</p>
      <label for="name">{t(device.others.length ? "phone.join.other" : "phone.join.name")}</label>
      <input id="name" class="field" enterkeyhint="go" {...VERBATIM} {...name.field} />
      <Problem refusal={refusal} field="name" />
      {locked && <p class="notice plain">{t("phone.join.locked")}</p>}
      <Button type="submit" look="primary" data-action="join" disabled={busy || locked}>
        {t("phone.join.enter")}
      </Button>
      {view?.me.leavers.map((name) => (
        <Action key={name} command={{ type: "join", name, rehearsal }} shortcut field="name">
          {t("phone.join.back_as", { name })}
        </Action>
      ))}
      {device.others.length === 0 && !rehearsal && !locked && (
        <Button look="quiet" data-sofa onClick={() => device.sitOnTheSofa(true)}>
          {t("sofa")}
        </Button>
      )}
      {view && !rehearsal && <Reclaim />}
      {device.others.length > 0 && (
        <Back label={t("back")} leave={() => device.cancelNewSeat()} look="quiet" />
      )}
    </form>
  );
}

/** Asks whether to join the rehearsal. A guest who does not waits here for the real party. */
function AtARehearsal({ agree }: { agree: (() => void) | null }) {
  return (
    <div class="welcome stack">
      <LogoHeading />
      <p class="large">{t("phone.rehearsal")}</p>
      <p>{t("phone.rehearsal.what")}</p>
      {agree && (
        <Button look="primary" data-opens="join" onClick={agree}>
          {t("phone.rehearsal.play")}
        </Button>
      )}
      <p class="soft">{t("phone.rehearsal.wait")}</p>
    </div>
  );
}
