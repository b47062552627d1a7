import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Qr } from "../../shared/controls/Qr";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";

/** The host's link as a QR code. It holds the key, so it takes a second tap after the warning. */
export function ToPhone() {
  const { desk_qr = [] } = useView().me;
  const [step, setStep] = useState<"closed" | "warning" | "shown">("closed");
  return (
    <>
      <Button class="button" data-to-phone onClick={() => setStep("warning")}>
        {t("host.to_phone")}
      </Button>
      {step !== "closed" && (
        <Dialog title={t("host.to_phone")} close={() => setStep("closed")} stacked>
          <p>{t("host.to_phone.warning")}</p>
          {step === "shown" ? (
            <Qr rows={desk_qr} label={t("host.to_phone")} />
          ) : (
            <Button class="button primary" onClick={() => setStep("shown")}>
              {t("host.to_phone.show")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
