import { useState } from "preact/hooks";
import { Button, Problem } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted, VERBATIM } from "../../shared/forms";
import { LogoHeading } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Answer, useView } from "../../shared/wire";
import type { Device } from "../device/device";
import { nameOn } from "../device/Passing";
import { Back } from "../sheet";
import { startADuel } from "./together";

/** Asks for two names, seats both and starts their duel. Whoever has a seat here keeps it. */
export function Names({ device }: { device: Device }) {
  const [refusal, setRefusal] = useState<Answer | null>(null);
  const [busy, setBusy] = useState(false);
  const clear = (): void => setRefusal(null);
  const drafts = [useDraft("name", "join", clear), useDraft("name second", "join", clear)] as const;
  const isSeated = useView().me.id !== null;
  const first = isSeated ? { value: nameOn(device.inHand), disabled: true } : drafts[0].field;

  async function sit(): Promise<void> {
    // Enter in the first field means "next".
    if (!drafts[1].now().trim() && (isSeated || drafts[0].now().trim())) return drafts[1].focus();
    const seats = [device.inHand, device.spareSeat()] as const;
    setBusy(true);
    for (const place of isSeated ? ([1] as const) : ([0, 1] as const)) {
      const join = { type: "join", name: drafts[place].now(), rehearsal: false } as const;
      const answer = await seats[place].send(join);
      if (!answer.ok) {
        // Neither is seated until both are, so that either name can still be changed.
        if (place === 1 && !isSeated) await seats[0].send({ type: "quit" });
        setBusy(false);
        setRefusal(answer);
        return drafts[place].focus();
      }
    }
    for (const draft of drafts) draft.forget();
    await startADuel([...seats]);
  }

  return (
    <form class="welcome stack" onSubmit={submitted(sit)}>
      <LogoHeading />
      <p class="soft">{t("phone.sofa.what")}</p>
      <label>
        {t("phone.sofa.first")}
        <input key={isSeated} class="field" {...VERBATIM} {...first} />
      </label>
      <label>
        {t("phone.sofa.second")}
        <input class="field" enterkeyhint="go" {...VERBATIM} {...drafts[1].field} />
      </label>
      <Problem refusal={refusal} field="rename" />
      <Button type="submit" look="primary" data-action="join" disabled={busy}>
        {t("phone.sofa.play")}
      </Button>
      <Back label={t("back")} leave={() => device.sitOnTheSofa(false)} look="quiet" />
    </form>
  );
}
