import { useState } from "preact/hooks";
import { Action, Button, Confirm } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { type Desk, type Pack, useAnswer } from "../../shared/wire";
import { AddThemes } from "./AddThemes";
import { Paged } from "./Paged";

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

/** The host's themes, to remove one. The view only counts them, so their titles are asked for. */
function OwnThemes({ count }: { count: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button data-opens="own_themes" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("host.themes.mine")}
      </Button>
      {open && <Titles count={count} />}
    </>
  );
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function Titles({ count }: { count: number }) {
  const [{ titles = [] }] = useAnswer("own_themes", {}, [count]);
  const [sought, setSought] = useState("");

  return (
    <div class="stack own-themes">
      <input
        class="field"
        type="search"
        aria-label={t("host.themes.search")}
        placeholder={t("host.themes.search")}
        onInput={({ currentTarget }) => setSought(plain(currentTarget.value))}
      />
      <Paged key={sought} items={titles.filter((title) => plain(title).includes(sought))}>
        {(theme) => (
          <li key={theme}>
            <b>{theme}</b>
            <Confirm
              command={{ type: "remove_theme", theme }}
              text="host.themes.remove"
              values={{ theme }}
            />
          </li>
        )}
      </Paged>
    </div>
  );
}
