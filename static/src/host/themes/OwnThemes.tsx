import { useState } from "preact/hooks";
import { Confirm } from "../../shared/controls/Confirm";
import { DialogButton } from "../../shared/controls/Dialog";
import { t } from "../../shared/text/catalogue";
import { useAnswer } from "../../shared/wire/hooks";
import { Paged } from "./Paged";

/** The host's themes, to remove one. The view only counts them, so their titles are asked for. */
export function OwnThemes({ count }: { count: number }) {
  return (
    <DialogButton label={t("host.themes.mine")} data-opens="own_themes">
      {() => <Titles count={count} />}
    </DialogButton>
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
