import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, Dialog } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { Connection, type Desk, Link, useLink, useView } from "../../shared/wire";
import { ToPhone } from "../door/Entrance";
import { Queue } from "./Queue";
import "./review.css";

// In pixels. Any screen larger than a phone's may be the one that the class is looking at.
const LARGEST_PHONE = 600;

/** Opens the review queue, which the server sends only to a connection that asks for it. */
export function Review({ desk }: { desk: Desk }) {
  const { moderated } = useView().party;
  const [step, setStep] = useState<"closed" | "warning" | "open">("closed");
  const close = (): void => setStep("closed");
  const isPhone = Math.min(screen.width, screen.height) < LARGEST_PHONE;
  return (
    <>
      {(moderated || desk.to_review > 0) && (
        <Button
          look={desk.to_review ? "primary" : ""}
          data-opens="allow"
          onClick={() => setStep(isPhone ? "open" : "warning")}
        >
          {t("host.review.open", { count: desk.to_review })}
        </Button>
      )}
      {step === "warning" && (
        <Dialog title={t("host.review")} close={close}>
          <p>{t("host.review.warning")}</p>
          <ToPhone />
          <Button look="quiet" data-open-here onClick={() => setStep("open")}>
            {t("host.review.here")}
          </Button>
        </Dialog>
      )}
      {step === "open" && <Asking close={close} />}
    </>
  );
}

function Asking({ close }: { close: () => void }) {
  const { token } = useLink();
  const link = useMemo(() => new Connection(null, token, true), [token]);
  useEffect(() => () => link.close(), [link]);
  return (
    <Link.Provider value={link}>
      <Dialog title={t("host.review")} close={close} look="from-the-top">
        {link.view && <Queue />}
      </Dialog>
    </Link.Provider>
  );
}
