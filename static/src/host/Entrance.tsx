import { Action } from "../shared/controls/Action";
import { Button } from "../shared/controls/Button";
import { Problem } from "../shared/controls/Problem";
import { submitted } from "../shared/controls/submit";
import { VERBATIM } from "../shared/controls/verbatim";
import { t } from "../shared/text/catalogue";
import { useSender, useView } from "../shared/wire/hooks";
import type { Desk } from "../shared/wire/types";
import { ToPhone } from "./ToPhone";

const short = (link: string): string => link.replace("http://", "");

export function Entrance({ desk }: { desk: Desk }) {
  const { door } = useView();
  const picked = desk.addresses.find((each) => each.address === desk.picked);
  return (
    <>
      {!door.reachable && <p class="notice plain">{t("door.unreachable")}</p>}
      <dl>
        <dt class="eyebrow">{t("host.door.guests")}</dt>
        <dd>{short(door.join)}</dd>
        <dt class="eyebrow">{t("host.door.tv")}</dt>
        <dd>{short(door.board)}</dd>
      </dl>
      <h3 class="eyebrow">{t("host.door.address")}</h3>
      <div class="buttons">
        <Action command={{ type: "address", address: null }} pressed={!picked}>
          {t("host.door.automatic")}
        </Action>
        {desk.addresses.map(({ address, name, doubtful }) => (
          <Action
            key={address}
            command={{ type: "address", address }}
            pressed={address === picked?.address}
          >
            {[address, name, doubtful && t("host.door.doubtful")].filter(Boolean).join(" · ")}
          </Action>
        ))}
      </div>
      <p class="soft">{t("host.door.address_hint")}</p>
      <ToPhone />
    </>
  );
}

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
