import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Confirm } from "../../shared/controls/Confirm";
import { t } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire/hooks";
import { Paged } from "./Paged";

/** The host's themes, to remove one. The view only counts them, so their titles are asked for. */
export function OwnThemes({ count }: { count: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        class="button"
        data-opens="own_themes"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t("host.themes.mine")}
      </Button>
      {open && <Titles count={count} />}
    </>
  );
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function Titles({ count }: { count: number }) {
  const link = useLink();
  const [titles, setTitles] = useState<string[]>([]);
  const [sought, setSought] = useState("");
  useEffect(() => {
    link.ask("own_themes", {}).then((answer) => answer.titles && setTitles(answer.titles));
  }, [count, link.online]);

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
              label={t("host.themes.remove")}
              warning={t("host.themes.remove_warning", { theme })}
            />
          </li>
        )}
      </Paged>
    </div>
  );
}
