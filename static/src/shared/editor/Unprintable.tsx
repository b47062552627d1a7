import { listOf, t } from "../text/catalogue";
import { useAnswer, useView } from "../wire";

const SHOWN_OF_EACH = 40;

/** Names each text of the album, or of the plan, that the laptop has no font for. */
export function Unprintable({ plan = false }: { plan?: boolean }) {
  const { album, desk } = useView();
  const [{ texts = [] }] = useAnswer("unprintable", { plan }, [album.revision, desk?.plan]);
  const quoted = texts.map((text) => `“${Array.from(text).slice(0, SHOWN_OF_EACH).join("")}”`);
  return texts.length === 0 ? null : (
    <p class="notice plain">{t("editor.no_font", { texts: listOf(quoted) })}</p>
  );
}
