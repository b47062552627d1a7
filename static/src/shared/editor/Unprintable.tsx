import { useEffect, useState } from "preact/hooks";
import { listOf, t } from "../text/catalogue";
import { useLink, useView } from "../wire/hooks";

const SHOWN_OF_EACH = 40;

/** Names each text of the album, or of the plan, that the laptop has no font for. */
export function Unprintable({ plan = false }: { plan?: boolean }) {
  const [link, { album, desk }] = [useLink(), useView()];
  const [texts, setTexts] = useState<string[]>([]);
  useEffect(() => {
    link.ask("unprintable", { plan }).then((answer) => answer.texts && setTexts(answer.texts));
  }, [link.socket.id, album.revision, desk?.plan]);
  const quoted = texts.map((text) => `“${Array.from(text).slice(0, SHOWN_OF_EACH).join("")}”`);
  return texts.length === 0 ? null : (
    <p class="notice plain" data-unprintable>
      {t("editor.no_font", { texts: listOf(quoted) })}
    </p>
  );
}
