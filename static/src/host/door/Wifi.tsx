import { useEffect, useRef, useState } from "preact/hooks";
import { Action, Button, Problem } from "../../shared/controls";
import { submitted, Tick, VERBATIM } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import { useSender, useView } from "../../shared/wire";

/** The attributes of a field whose text must reach the server exactly as it is typed. */
const exact = (name: string) =>
  ({ ...VERBATIM, class: "field", name, "data-field": name, autocapitalize: "off" }) as const;

export function Wifi() {
  const { wifi } = useView().door;
  const { send, busy, refusal } = useSender();
  const name = useRef<HTMLInputElement>(null);
  const [hidden, setHidden] = useState(false);
  // An iPhone's hotspot has a curly apostrophe in its name, where a laptop types a straight one.
  const [isStraight, setStraight] = useState(false);
  const look = (): void => setStraight(name.current?.value.includes("'") ?? false);
  useEffect(look, [wifi?.name]);
  function curl(): void {
    if (name.current) name.current.value = name.current.value.replace(/'/g, "’");
    look();
  }
  const show = submitted((typed) =>
    send({ type: "wifi", name: typed("name"), password: typed("password"), hidden }),
  );
  return (
    <>
      <form class="stack" onSubmit={show} key={wifi?.qr.join()}>
        <label>
          {t("host.wifi.name")}
          <input {...exact("name")} required ref={name} onInput={look} />
        </label>
        {isStraight && (
          <Button look="quiet" data-curl onClick={curl}>
            {t("host.wifi.curl")}
          </Button>
        )}
        <label>
          {t("host.wifi.password")}
          <input {...exact("password")} />
        </label>
        <Tick name="hidden" ticked={hidden} toggle={setHidden}>
          {t("host.wifi.hidden")}
        </Tick>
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
