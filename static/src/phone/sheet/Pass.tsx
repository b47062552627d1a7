import { Action } from "../../shared/controls/Action";
import { t } from "../../shared/text/catalogue";
import { type Sender, useLink, useView } from "../../shared/wire/hooks";
import type { Command } from "../../shared/wire/types";

/** Gives up one's turn to tell. No story was told, so what was recorded meanwhile is discarded. */
export function Pass({ command, sender }: { command: Command; sender?: Sender }) {
  const [link, { take }] = [useLink(), useView().me];
  return (
    <Action
      command={command}
      sender={sender}
      done={() => take && link.send({ type: "drop_voice", take })}
    >
      {t("phone.story.pass")}
    </Action>
  );
}
