import { isSending } from "../media/upload";
import { t } from "../text/catalogue";
import { useLink } from "../wire";
import "../controls/page.css";

interface Props {
  /** Whether the draft in a slot is one of this page's. */
  of(slot: string): boolean;
  /** What to say while nothing is unsaved. */
  line: string;
}

/** Says that all is saved only while the server is there and has all that was typed or picked. */
export function Saved({ of, line }: Props) {
  const { drafts, online } = useLink();
  const unsaved = drafts.unsaved.filter(of);
  const isRefused = unsaved.some((slot) => drafts.refusalOf(slot));
  const whileOnline = isRefused ? "refused" : unsaved.length || isSending() ? "saving" : "yes";
  const state = online ? whileOnline : "offline";
  return (
    <p class="saved" role="status" data-saved={state}>
      {state === "yes" ? line : t(`saved.${state}`)}
    </p>
  );
}
