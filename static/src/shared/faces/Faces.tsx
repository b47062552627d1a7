import { Icon } from "../controls";
import { useNames, usePeople } from "../wire";
import type { Mood } from "./drawing";
import { Portrait } from "./Portrait";

interface Props {
  of: string[];
  mood?: Mood;
  most?: number;
  /** A CSS font size, of which a face is 1.5 times. By default it is that of the text around. */
  size?: string;
  /** The CSS margin between the faces and what follows them, if not the usual one. */
  gap?: string;
}

/** Some players' faces, in a huddle that is hardly wider for a team than for one. */
export function Faces({ of, mood, most = 3, size, gap }: Props) {
  const find = usePeople();
  const players = of.slice(0, most).flatMap((id) => find(id) ?? []);
  return (
    <span
      class={`faces ${players.length > 1 ? "several" : ""}`}
      style={{ fontSize: size, marginRight: gap }}
    >
      {players.map(({ id, face }) => (
        <Portrait key={id} face={face} mood={mood} />
      ))}
      {players[0]?.sent_in && <Icon name="envelope" />}
    </span>
  );
}

/** A player's face, and their name. */
export function Who({ id, mood }: { id: string; mood?: Mood }) {
  return (
    <>
      <Faces of={[id]} mood={mood} />
      <bdi>{useNames()([id])}</bdi>
    </>
  );
}
