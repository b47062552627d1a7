import type { ComponentChildren } from "preact";
import { type Mood, Portrait } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import type { Player } from "../../shared/wire";
import { usePagesOfText } from "./paging";
import "./layout.css";

export interface Member extends Player {
  /** By default it is happy. */
  mood?: Mood;
  look?: string;
  after?: ComponentChildren;
}

/** The guests on the current page of a crowd that has room for so many letters. */
export const usePagedGuests = <Guest extends Player>(guests: Guest[], letters: number) =>
  // A short name is still as wide as its face.
  usePagesOfText(guests, ({ name }) => name.padEnd(7), letters);

interface Props {
  members: Member[];
  /** The largest font size, in rem. */
  most: number;
}

/** Guests side by side, each a large face over a name, as large as there is room for. */
export function Crowd({ members, most }: Props) {
  return (
    <Fit most={most} least={0.5}>
      <ul class="crowd">
        {members.map(({ id, name, face, mood = "happy", look, after }) => (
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
