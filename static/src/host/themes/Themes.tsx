import { Action } from "../../shared/controls/Action";
import { Confirm } from "../../shared/controls/Confirm";
import { t } from "../../shared/text/catalogue";
import type { Desk, Pack } from "../../shared/wire/types";
import { AddThemes } from "./AddThemes";
import { OwnThemes } from "./OwnThemes";

export function Themes({ desk }: { desk: Desk }) {
  const picked = desk.packs.filter((pack) => pack.picked).map((pack) => pack.name);
  const toggled = (name: Pack) =>
    picked.includes(name) ? picked.filter((each) => each !== name) : [...picked, name];
  const packs = desk.packs.filter((pack) => pack.themes > 0);
  const own = desk.packs.find((pack) => pack.name === "own")?.themes ?? 0;
  return (
    <>
      <p class="soft">{t("host.themes.hint")}</p>
      <div class="buttons">
        {packs.map(({ name, themes, picked }) => (
          <Action
            key={name}
            command={{ type: "packs", packs: toggled(name) }}
            pressed={picked}
          >{`${t(`pack.${name}`)} · ${themes}`}</Action>
        ))}
      </div>
      <AddThemes />
      {own > 0 && <OwnThemes count={own} />}
      {own > 0 && <Confirm command={{ type: "clear_themes" }} text="host.themes.clear" />}
    </>
  );
}
