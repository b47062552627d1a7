import { useEffect, useState } from "preact/hooks";
import { Icon } from "../controls";
import { CLAP, play } from "../sound";
import { type Signal, useLink } from "../wire";
import { Faces } from "./Faces";
import { OF_A_REACTION } from "./moods";
import "./reactions.css";

const MOST = 24;
const LIFE_MS = 3000;
let serial = 0;

/** The room's reactions, floating up over the page. */
export function Reactions() {
  const { socket } = useLink();
  const [floating, setFloating] = useState<(Signal & { key: number })[]>([]);
  useEffect(() => {
    function add(signal: Signal): void {
      const key = serial++;
      if (signal.kind === "applause") play(CLAP, { over: true });
      setFloating((others) => [...others.slice(1 - MOST), { ...signal, key }]);
      setTimeout(() => setFloating((all) => all.filter((each) => each.key !== key)), LIFE_MS);
    }
    socket.on("signal", add);
    return () => void socket.off("signal", add);
  }, [socket]);
  return (
    <div class="reactions" aria-hidden="true">
      {floating.map(({ key, kind, player }) => (
        <span key={key} class={`reaction ${kind}`} style={{ left: `${4 + ((key * 29) % 72)}%` }}>
          <Icon name={kind} />
          <Faces of={[player]} mood={OF_A_REACTION[kind]} />
        </span>
      ))}
    </div>
  );
}
