import { Action } from "../controls/Action";
import { Problem } from "../controls/Problem";
import { Portrait } from "../faces/Portrait";
import { useSender } from "../wire/hooks";
import type { Award, Command, Face } from "../wire/types";

interface Props {
  of: readonly { id: string; name: string; face: Face; text: string }[];
  pick(told: string): Command;
}

/** Kept phrases to pick one of for an award. */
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

/** The phrases that won an award. If it is shared, each has its author's name. */
export function Winning({ of: { phrases } }: { of: Award }) {
  return (
    <>
      {phrases.map(({ id, text, name }) => (
        <span key={id} class="winning">
          <q dir="auto">{text}</q> {phrases.length > 1 && <bdi class="soft">{name}</bdi>}
        </span>
      ))}
    </>
  );
}
