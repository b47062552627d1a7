/** Buttons made for repeated taps. `data-signal` tells the guard that a finger may keep coming. */

import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire/hooks";
import { REACTIONS, type Reaction } from "../../shared/wire/types";
import "../../shared/faces/reactions.css";
import "./sheet.css";

function Cheer({ kind, look = "" }: { kind: Reaction; look?: string }) {
  const link = useLink();
  return (
    <button
      type="button"
      class={`reaction cheer ${kind} ${look}`}
      data-signal={kind}
      aria-label={t(`phone.react.${kind}`)}
      onClick={() => link.ask("signal", { kind })}
    >
      <Icon name={kind} />
    </button>
  );
}

export function Cheers() {
  return (
    <div class="react">
      {REACTIONS.map((kind) => (
        <Cheer key={kind} kind={kind} />
      ))}
    </div>
  );
}

/** It keeps its corner of the dock from the first story to the last, so no step ever takes it. */
export function Applause({ invited }: { invited: boolean }) {
  return <Cheer kind="applause" look={invited ? "invited" : ""} />;
}
