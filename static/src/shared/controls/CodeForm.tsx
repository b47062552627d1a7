import { Logo } from "../pieces/Tile";
import { t } from "../text/catalogue";
import { Problem } from "./Problem";
import { submitted } from "./submit";

/** Asks for the party's four letters, and goes to `path` followed by them. */
export function CodeForm({ path, wrong }: { path: string; wrong: boolean }) {
  const go = submitted((typed) => location.assign(path + typed("code").trim().toUpperCase()));
  return (
    <form class="welcome stack" onSubmit={go}>
      <h1>
        <Logo />
      </h1>
      <label for="code">{t("code.ask")}</label>
      <input
        id="code"
        name="code"
        class="field code"
        data-field="code"
        required
        pattern="\s*[A-Za-z]{4}\s*"
        title={t("code.ask")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Problem refusal={wrong ? { ok: false, error: "wrong_code" } : null} />
      <button type="submit" class="button primary">
        {t("code.enter")}
      </button>
    </form>
  );
}
