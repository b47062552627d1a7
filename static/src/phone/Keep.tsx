import { Action } from "../shared/controls/Action";
import { Icon } from "../shared/controls/Icon";
import { t } from "../shared/text/catalogue";
import type { Keepable } from "../shared/wire/types";

/** One tap keeps one's own phrase, and another takes it back. */
export function Keep({ told, done }: { told: Keepable; done?: () => void }) {
  return (
    <Action
      command={{ type: "keep", told: told.id, kept: !told.kept }}
      pressed={told.kept}
      done={done}
    >
      <Icon name={told.kept ? "check" : "heart"} />
      {t(told.kept ? "phone.keep.kept" : "phone.keep")}
    </Action>
  );
}
