import { Icon } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { REACTIONS, type Reaction, useLink } from "../../shared/wire";
import "../../shared/faces/reactions.css";
import "./sheet.css";

/** A reaction button. `data-signal` tells guard.ts that more taps may follow in this spot. */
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

/** The applause button of a story. It never moves, so a clap cannot land on another button. */
export function Applause({ invited }: { invited: boolean }) {
  return <Cheer kind="applause" look={invited ? "invited" : ""} />;
}
