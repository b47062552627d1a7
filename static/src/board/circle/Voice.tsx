import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shared/controls/Icon";
import { isMuted } from "../../shared/sound/synth";
import { t } from "../../shared/text/catalogue";

type State = "ready" | "playing" | "ended" | "failed";

/** A voice note plays by itself where the browser lets it, and otherwise at one tap. */
export function Voice({ path, name }: { path: string; name: string }) {
  const audio = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<State>("ready");
  // A browser that wants a tap first leaves it ready, and one that cannot play it says so itself.
  const play = (): void => void audio.current?.play().catch(String);
  useEffect(() => (isMuted() ? undefined : play()), [path]);
  const words = t(`board.voice.${state}`, { name });
  return (
    <div class={`voice ${state}`}>
      {/* biome-ignore lint/a11y/useMediaCaption: its lines are on the card above. */}
      <audio
        ref={audio}
        src={path}
        onPlaying={() => setState("playing")}
        onPause={({ currentTarget }) => setState(currentTarget.ended ? "ended" : "ready")}
        onError={() => setState("failed")}
      />
      <button
        type="button"
        class="button"
        data-voice
        disabled={state === "failed"}
        onClick={() => (state === "playing" ? audio.current?.pause() : play())}
      >
        <Icon name={state === "playing" ? "sound" : state === "failed" ? "silence" : "turn"} />
        {words}
      </button>
    </div>
  );
}
