import { useState } from "preact/hooks";
import { Action, Dialog } from "../../shared/controls";
import { Portrait } from "../../shared/faces";
import { linesOf, t } from "../../shared/text/catalogue";
import { type Face, selfIn, useSender, useView } from "../../shared/wire";
import "./lobby.css";

/** One's own face, which opens the choice of another. */
export function OwnFace({ look }: { look: string }) {
  const face = selfIn(useView())?.face;
  const [open, setOpen] = useState(false);
  if (!face) return null;
  return (
    <>
      <button
        type="button"
        class={`round ${look}`}
        data-opens="set_face"
        aria-label={t("phone.face.change")}
        onClick={() => setOpen(true)}
      >
        <Portrait face={face} />
      </button>
      {open && (
        <Dialog title={t("phone.face.change")} close={() => setOpen(false)}>
          <Choices own={face} part="character" />
          <h3 class="eyebrow">{t("phone.face.colour")}</h3>
          <Choices own={face} part="colour" />
        </Dialog>
      )}
    </>
  );
}

function Choices({ own, part }: { own: Face; part: keyof Face }) {
  const sender = useSender();
  return (
    <div class="face-choices">
      {linesOf(`phone.face.${part}s`).map((name, index) => {
        const face = { ...own, [part]: index };
        const chosen = own[part] === index;
        return (
          <Action
            key={name}
            command={{ type: "set_face", ...face }}
            label={name}
            pressed={chosen}
            sender={sender}
          >
            <Portrait face={face} mood={chosen ? "happy" : "calm"} />
          </Action>
        );
      })}
    </div>
  );
}
