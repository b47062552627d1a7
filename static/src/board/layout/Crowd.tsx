import type { ComponentChildren } from "preact";
import type { Mood } from "../../shared/faces/drawing";
import { Portrait } from "../../shared/faces/Portrait";
import { Fit } from "../../shared/layout/Fit";
import type { Player } from "../../shared/wire/types";
import "./layout.css";

export interface Member extends Player {
  mood: Mood;
  look?: string;
  after?: ComponentChildren;
}

/** A guest's name, padded to the width of a face, for working out how many fit on a page. */
export const paddedName = ({ name }: Player): string => name.padEnd(7);

interface Props {
  members: Member[];
  /** The largest font size, in rem. */
  most: number;
  /** Anything besides the names that changes how much room they take. */
  changes?: unknown;
}

/** Guests side by side, each a large face over a name, as large as there is room for. */
export function Crowd({ members, most, changes }: Props) {
  const content = JSON.stringify([members.map((each) => each.name), changes]);
  return (
    <Fit most={most} least={0.5} content={content} look="middle">
      <ul class="crowd">
        {members.map(({ id, name, face, mood, look, after }) => (
          <li key={id} class={look}>
            <Portrait face={face} mood={mood} />
            <p>
              <bdi>{name}</bdi>
              {after}
            </p>
          </li>
        ))}
      </ul>
    </Fit>
  );
}
