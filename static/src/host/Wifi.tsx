import { Action } from "../shared/controls/Action";
import { Button } from "../shared/controls/Button";
import { Problem } from "../shared/controls/Problem";
import { submitted } from "../shared/controls/submit";
import { VERBATIM } from "../shared/controls/verbatim";
import { t } from "../shared/text/catalogue";
import { useSender, useView } from "../shared/wire/hooks";

export function Wifi() {
  const { wifi } = useView().door;
  const { send, busy, refusal } = useSender();
  const show = submitted((typed) =>
    send({
      type: "wifi",
      name: typed("name"),
      password: typed("password"),
      hidden: typed("hidden") !== "",
    }),
  );
  return (
    <>
      <form class="stack" onSubmit={show} key={wifi?.qr.join()}>
        <label>
          {t("host.wifi.name")}
          <input
            class="field"
            name="name"
            data-field="name"
            autocapitalize="off"
            {...VERBATIM}
            required
          />
        </label>
        <label>
          {t("host.wifi.password")}
          <input
            class="field"
            name="password"
            data-field="password"
            autocapitalize="off"
            {...VERBATIM}
          />
        </label>
        <label class="tick">
          <input type="checkbox" name="hidden" data-field="hidden" />
          {t("host.wifi.hidden")}
        </label>
        <p class="soft">{t("host.wifi.hint")}</p>
        <Problem refusal={refusal} field="wifi" />
        <Button type="submit" class="button" data-action="wifi" disabled={busy}>
          {t("host.wifi.show")}
        </Button>
      </form>
      {wifi && (
        <Action command={{ type: "wifi", name: "", password: "" }} look="quiet">
          {t("host.wifi.hide", { name: wifi.name })}
        </Action>
      )}
    </>
  );
}
