import { Action, Button } from "../../shared/controls";
import { Photo } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { Honoree } from "../../shared/tribute/Honoree";
import { Link, type Tribute, type View } from "../../shared/wire";
import { KeepWhileTelling } from "../album/Keep";
import type { Device } from "../device/device";
import { Cheers, Title, WaitingFor } from "../sheet";
import "./tribute.css";

/** The tribute's screen, until the evening's last card offers the album instead. */
export const tribute = ({ tribute, evening }: View, device: Device) =>
  tribute && evening?.step !== "card" ? <InTribute tribute={tribute} device={device} /> : null;

function InTribute({ tribute, device }: { tribute: Tribute; device: Device }) {
  const { phase, name, snapshot } = tribute;
  if (phase === "toast") return <Toast tribute={tribute} device={device} />;
  const speaker = device.joined.find(({ view }) => view?.me.told);
  return (
    <Link.Provider value={speaker ?? device.inHand}>
      <div class="stack toasting">
        {phase === "word" && <Honoree tribute={tribute} />}
        <Title key={phase}>
          {t(speaker ? "phone.tribute.yours" : `tribute.${phase}`, { name })}
        </Title>
        {snapshot && <Photo id={snapshot.photo} />}
        <Prose look="large-print" text={speaker ? t("tribute.word.prompt") : snapshot?.caption} />
        <KeepWhileTelling device={device} />
      </div>
      <div class="dock">
        <Action command={{ type: "end_word" }} look={speaker ? "primary" : "quiet"}>
          {t("tribute.to_the_toast")}
        </Action>
        {!speaker && <Cheers />}
      </div>
    </Link.Provider>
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
        <Prose look="large-print" text={tribute.dedication} />
      </div>
      <div class="dock">
        {seats.length > 0 ? (
          <Button look="primary" data-action="raise_glass" onClick={raise} icon="glass">
            {t("phone.tribute.raise")}
          </Button>
        ) : (
          <WaitingFor>{t("phone.tribute.raised")}</WaitingFor>
        )}
      </div>
    </>
  );
}
