import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Problem } from "../../shared/controls/Problem";
import { t } from "../../shared/text/catalogue";
import type { Answer } from "../../shared/wire/answer";
import { useLink } from "../../shared/wire/hooks";

/** Ends the program, for a host who has no terminal to press Ctrl-C in. */
export function ShutDown() {
  const link = useLink();
  const [asking, setAsking] = useState(false);
  const [answer, setAnswer] = useState<Answer | null>(null);
  const close = (): void => {
    setAsking(false);
    setAnswer(null);
  };
  return (
    <>
      <Button class="button quiet" data-opens="shut_down" onClick={() => setAsking(true)}>
        {t("host.shut_down")}
      </Button>
      {asking && (
        <Dialog title={t("host.shut_down")} close={close} stacked>
          <p role="status">{t(answer?.ok ? "host.shut_down.done" : "host.shut_down.warning")}</p>
          {!answer?.ok && (
            <>
              <Button
                class="button primary"
                data-action="shut_down"
                onClick={() => link.ask("shut_down", {}).then(setAnswer)}
              >
                {t("host.shut_down")}
              </Button>
              <Problem refusal={answer} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
