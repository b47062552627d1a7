import { Action } from "../../shared/controls/Action";
import { Bowl } from "../../shared/pieces/Bowl";
import { t } from "../../shared/text/catalogue";
import type { Sender } from "../../shared/wire/hooks";
import type { Command } from "../../shared/wire/types";
import "./solving.css";

interface Props {
  command: Command;
  tiles: number;
  sender: Sender;
}

export function DrawButton({ command, tiles, sender }: Props) {
  return (
    <Action command={command} look="primary draw" sender={sender}>
      <span class="counted" data-count={tiles}>
        <Bowl tiles={tiles} />
      </span>
      {t("phone.play.draw")}
    </Action>
  );
}
