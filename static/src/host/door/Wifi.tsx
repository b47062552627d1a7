import { useEffect, useRef, useState } from "preact/hooks";
import { Action } from "../../shared/controls/Action";
import { Button } from "../../shared/controls/Button";
import { Problem } from "../../shared/controls/Problem";
import { submitted } from "../../shared/forms/submit";
import { VERBATIM } from "../../shared/forms/verbatim";
import { t } from "../../shared/text/catalogue";
import { useSender, useView } from "../../shared/wire/hooks";

export function Wifi() {
  const { wifi } = useView().door;
  const { send, busy, refusal } = useSender();
  const name = useRef<HTMLInputElement>(null);
  const [isStraight, setStraight] = useState(false);
  const look = (): void => setStraight(name.current?.value.includes("'") ?? false);
  useEffect(look, [wifi?.name]);
  function curl(): void {
    if (name.current) name.current.value = name.current.value.replace(/'/g, "’");
    look();
  }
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
            ref={name}
            onInput={look}
          />
        </label>
        {isStraight && (
          <Button look="quiet" data-curl onClick={curl}>
            {t("host.wifi.curl")}
          </Button>
        )}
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
        <Button type="submit" data-action="wifi" disabled={busy}>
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
