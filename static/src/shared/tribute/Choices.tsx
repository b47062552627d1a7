import { Action } from "../controls/Action";
import { Problem } from "../controls/Problem";
import { Portrait } from "../faces/Portrait";
import { useSender } from "../wire/hooks";
import type { Tribute } from "../wire/types";

/** The stories that the guest of honour picks one of, or that the host picks from for them. */
export function Choices({ tribute }: { tribute: Tribute }) {
  const sender = useSender();
  return (
    <>
      <Problem refusal={sender.refusal} />
      {tribute.words.map(({ id, name, face, text }) => (
        <Action
          key={id}
          command={{ type: "remember", told: id }}
          look="idea nominee"
          sender={sender}
        >
          <b dir="auto">{text}</b>{" "}
          <span class="soft">
            <Portrait face={face} /> <bdi>{name}</bdi>
          </span>
        </Action>
      ))}
    </>
  );
}
