import { Action } from "../../shared/controls/Action";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire/hooks";
import type { Command } from "../../shared/wire/types";

/** Gives up one's turn to tell. No story was told, so what was recorded meanwhile is discarded. */
export function Pass({ command }: { command: Command }) {
  const [link, { take }] = [useLink(), useView().me];
  return (
    <Action command={command} done={() => take && link.send({ type: "drop_voice", take })}>
      {t("phone.story.pass")}
    </Action>
  );
}
