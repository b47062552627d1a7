import { useRef, useState } from "preact/hooks";
import { Action } from "../controls/Action";
import { Button } from "../controls/Button";
import { Choice } from "../forms/Choice";
import { t } from "../text/catalogue";
import { useLink, useView } from "../wire/hooks";
import { OCCASIONS, type Occasion } from "../wire/types";

/** Picks an occasion. A class turns moderation on at once, as names reach the TV before Start. */
export function Occasions({
  chosen,
  choose,
}: {
  chosen: Occasion;
  choose: (one: Occasion) => void;
}) {
  const link = useLink();
  const { moderated, players } = useView().party;
  const [asking, setAsking] = useState(false);
  const turnedOnHere = useRef(false);

  function pick(occasion: Occasion): void {
    const turnsOn = occasion === "class" && !moderated;
    // That takes everyone's name off the TV, which a host who is only looking would not expect.
    setAsking(turnsOn && players.length > 0);
    if (turnsOn && players.length > 0) return;
    if (turnsOn || (occasion !== "class" && turnedOnHere.current && players.length === 0)) {
      link.send({ type: "moderate", moderated: turnsOn });
      turnedOnHere.current = turnsOn;
    }
    choose(occasion);
  }

  function agreed(): void {
    setAsking(false);
    choose("class");
  }

  return (
    <>
      <Choice
        title={t("plan.ask.occasion")}
        options={OCCASIONS}
        chosen={chosen}
        choose={pick}
        name={(each) => t(`evening.occasion.${each}`)}
      />
      {asking && (
        <div class="notice plain stack" role="alert">
          <p>{t("moderation.warning")}</p>
          <div class="buttons">
            <Action command={{ type: "moderate", moderated: true }} done={agreed}>
              {t("moderation.on")}
            </Action>
            <Button class="button" onClick={() => setAsking(false)}>
              {t("never_mind")}
            </Button>
          </div>
        </div>
      )}
      {!asking && moderated && <p class="soft">{t("moderation.is_on")}</p>}
    </>
  );
}
