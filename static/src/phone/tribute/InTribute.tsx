import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { Portrait } from "../../shared/faces/Portrait";
import { t } from "../../shared/text/catalogue";
import { Choices } from "../../shared/tribute/Choices";
import { Honoree } from "../../shared/tribute/Honoree";
import { useCan } from "../../shared/wire/hooks";
import type { Tribute } from "../../shared/wire/types";
import { OwnPhrases } from "../album/OwnPhrases";
import type { Device } from "../device/device";
import { Cheers } from "../sheet/Cheers";
import { Title, WaitingFor } from "../sheet/screen";
import "../sheet/told.css";
import "./tribute.css";

export function InTribute({ tribute, device }: { tribute: Tribute; device: Device }) {
  const { phase, name, words } = tribute;
  const isTheirPick = useCan()("remember");
  if (phase === "toast") return <Toast tribute={tribute} device={device} />;
  if (phase === "keeping" || isTheirPick) {
    return (
      <div class="stack" key={phase}>
        <Title>{t(isTheirPick ? "phone.tribute.pick" : "evening.keeping")}</Title>
        {!isTheirPick && <p class="soft">{t("tribute.keeping.why", { name })}</p>}
        {isTheirPick ? <Choices tribute={tribute} /> : <OwnPhrases />}
      </div>
    );
  }
  return (
    <>
      <div class="stack">
        <Title key={phase}>
          {t(words[0]?.is_theirs ? "tribute.from_them" : `tribute.${phase}`, { name })}
        </Title>
        {(phase === "picking" ? [] : words).map(({ id, text, note, name, face }) => (
          <figure key={id} class="card stack told">
            <blockquote dir="auto">{text}</blockquote>
            {note && (
              <p class="soft" dir="auto">
                {note}
              </p>
            )}
            <figcaption>
              <Portrait face={face} mood="happy" /> <bdi>{name}</bdi>
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="dock">
        <Cheers />
      </div>
    </>
  );
}

/** The toast's screen. Its button raises the glass of everyone who shares this phone. */
function Toast({ tribute, device }: { tribute: Tribute; device: Device }) {
  const seats = device.joined.filter(({ view }) => view?.me.actions.includes("raise_glass"));
  const raise = (): void => seats.forEach((seat) => void seat.send({ type: "raise_glass" }));
  return (
    <>
      <div class="stack toasting">
        <Honoree tribute={tribute} />
        <Title>{t("tribute.toast", { name: tribute.name })}</Title>
        <p class="large-print prose" dir="auto">
          {tribute.dedication}
        </p>
      </div>
      <div class="dock">
        {seats.length > 0 ? (
          <Button class="button primary" data-action="raise_glass" onClick={raise}>
            <Icon name="glass" />
            {t("phone.tribute.raise")}
          </Button>
        ) : (
          <WaitingFor>{t("phone.tribute.raised")}</WaitingFor>
        )}
      </div>
    </>
  );
}
