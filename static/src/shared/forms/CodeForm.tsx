import { useState } from "preact/hooks";
import { Button, Problem } from "../controls";
import { LogoHeading } from "../pieces";
import { t } from "../text/catalogue";
import { codeIn } from "../wire";
import { submitted, VERBATIM } from "./submit";

interface Props {
  path: string;
  /** Whether the code in the address was refused, and whether it once was right. */
  wrong?: boolean;
  changed?: boolean;
}

/** Asks for the party's four letters, and goes to `path` followed by them. */
export function CodeForm({ path, wrong, changed }: Props) {
  const [unread, setUnread] = useState(false);
  const go = submitted((typed) => {
    const code = codeIn(typed("code"));
    if (code) location.assign(path + code);
    else setUnread(true);
  });
  return (
    <form class="welcome stack" onSubmit={go}>
      <LogoHeading />
      {changed && (
        <p class="notice plain" role="alert">
          {t("party_changed")}
        </p>
      )}
      <label for="code">{t("code.ask")}</label>
      <input
        id="code"
        name="code"
        class="field code"
        data-field="code"
        {...VERBATIM}
        autocapitalize="characters"
      />
      <Problem
        refusal={unread || (wrong && !changed) ? { ok: false, error: "wrong_code" } : null}
      />
      <Button type="submit" look="primary">
        {t("code.enter")}
      </Button>
    </form>
  );
}
