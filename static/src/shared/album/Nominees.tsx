import { Action } from "../controls/Action";
import { Problem } from "../controls/Problem";
import { Portrait } from "../faces/Portrait";
import { useSender } from "../wire/hooks";
import type { Command, Face } from "../wire/types";

interface Props {
  of: readonly { id: string; name: string; face: Face; text: string }[];
  pick(told: string): Command;
}

/** Kept phrases to pick one of, for an award or as the story to remember. */
export function Nominees({ of, pick }: Props) {
  const sender = useSender();
  return (
    <>
      <Problem refusal={sender.refusal} />
      {of.map(({ id, name, face, text }) => (
        <Action key={id} command={pick(id)} look="idea nominee" sender={sender}>
          <b dir="auto">{text}</b>{" "}
          <span class="soft">
            <Portrait face={face} /> <bdi>{name}</bdi>
          </span>
        </Action>
      ))}
    </>
  );
}
