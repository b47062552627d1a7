import { useState } from "preact/hooks";
import { Action } from "../shared/controls/Action";
import { Button } from "../shared/controls/Button";
import { Confirm } from "../shared/controls/Dialog";
import { Problem } from "../shared/controls/Problem";
import { submitted } from "../shared/controls/submit";
import { language, t } from "../shared/text/catalogue";
import type { Answer } from "../shared/wire/connection";
import { useLink } from "../shared/wire/hooks";
import type { Desk } from "../shared/wire/types";
import { Card } from "./Card";

export function Themes({ desk }: { desk: Desk }) {
  const picked = desk.packs.filter((pack) => pack.picked).map((pack) => pack.name);
  const own = desk.packs.find((pack) => pack.name === "own")?.themes ?? 0;
  return (
    <Card title={t("host.themes")}>
      <div class="buttons">
        {desk.packs
          .filter((pack) => pack.themes > 0)
          .map(({ name, themes, picked: on }) => (
            <Action
              key={name}
              command={{
                type: "packs",
                packs: on ? picked.filter((each) => each !== name) : [...picked, name],
              }}
              pressed={on}
            >
              {`${t(`pack.${name}`)} · ${themes}`}
            </Action>
          ))}
      </div>
      <OwnThemes />
      {own > 0 && (
        <Confirm
          command={{ type: "clear_themes" }}
          label={t("host.themes.clear")}
          warning={t("host.themes.clear_warning")}
        />
      )}
    </Card>
  );
}

// Enough for the server to see that a file is too large, without sending a film.
const MOST_BYTES = 2 ** 21;
const PREVIEWED = 200;

/** A file or pasted text, shown as it was read before it joins the party. */
function OwnThemes() {
  const { token } = useLink();
  const [source, setSource] = useState<File | null>(null);
  const [reading, setReading] = useState<Answer | null>(null);

  async function send(file: File, method: "POST" | "PUT"): Promise<void> {
    const answer: Answer = await fetch(`/desk/themes?name=${encodeURIComponent(file.name)}`, {
      method,
      headers: { Authorization: `Bearer ${token}` },
      body: file.slice(0, MOST_BYTES),
    })
      .then((response) => response.json())
      .catch(() => ({ ok: false, error: "offline" }));
    setSource(file);
    setReading(method === "PUT" && answer.ok ? null : answer);
  }

  function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) send(file, "POST");
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  const themes = reading?.themes;
  return (
    <>
      <label class="button upload">
        {t("host.themes.upload")}
        <input type="file" data-field="themes_file" onChange={upload} />
      </label>
      <form
        class="inline"
        onSubmit={submitted((typed) => send(new File([typed("themes")], ""), "POST"))}
      >
        <textarea
          class="field"
          name="themes"
          data-field="themes"
          rows={2}
          aria-label={t("host.themes.paste")}
          placeholder={t("host.themes.paste")}
        />
        <Button type="submit" class="button" data-opens="add_themes">
          {t("host.themes.preview")}
        </Button>
      </form>
      <Problem refusal={reading?.ok ? null : reading} />
      {source && themes && (
        <div class="stack preview">
          <Button
            class="button primary"
            data-action="add_themes"
            onClick={() => send(source, "PUT")}
          >
            {t("host.themes.add", { count: themes.length })}
          </Button>
          <Button class="button quiet" onClick={() => setReading(null)}>
            {t("never_mind")}
          </Button>
          <ol>
            {themes.slice(0, PREVIEWED).map(({ title, questions }) => (
              <li key={title}>
                <b>{title}</b> <span class="soft">{questions?.join(" ")}</span>
              </li>
            ))}
          </ol>
          {themes.length > PREVIEWED && <p>{t("more", { count: themes.length - PREVIEWED })}</p>}
        </div>
      )}
    </>
  );
}

export function Printable() {
  return (
    <Card title={t("host.kit")}>
      <p class="soft">{t("host.kit.hint")}</p>
      <div class="buttons">
        {(["a4", "letter"] as const).map((paper) => (
          <a
            key={paper}
            class="button"
            href={`/kit/${language()}/${paper}/salome.pdf`}
            download="salome.pdf"
          >
            {t(`host.kit.${paper}`)}
          </a>
        ))}
      </div>
    </Card>
  );
}
