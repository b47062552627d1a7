import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { DialogButton } from "../../shared/controls/Dialog";
import { Problem } from "../../shared/controls/Problem";
import { t } from "../../shared/text/catalogue";
import type { Answer } from "../../shared/wire/answer";
import { useLink } from "../../shared/wire/hooks";

/** Ends the program, for a host who has no terminal to press Ctrl-C in. */
export function ShutDown() {
  return (
    <DialogButton label={t("host.shut_down")} look="quiet" data-opens="shut_down">
      {() => <Question />}
    </DialogButton>
  );
}

function Question() {
  const link = useLink();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const shutDown = () => link.ask("shut_down", {}).then(setAnswer);
  if (answer?.ok) return <p role="status">{t("host.shut_down.done")}</p>;
  return (
    <>
      <p role="status">{t("host.shut_down.warning")}</p>
      <Button look="primary" data-action="shut_down" onClick={shutDown}>
        {t("host.shut_down")}
      </Button>
      <Problem refusal={answer} />
    </>
  );
}
