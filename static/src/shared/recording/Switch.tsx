/** The host's one switch for recording, and the trial that shows them that the laptop hears. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog } from "../controls";
import { Player } from "../media/Photo";
import { t } from "../text/catalogue";
import { useView } from "../wire";
import { CAN_RECORD, microphone, record } from "./microphone";
import "./switch.css";

const TRIAL_MS = 5000;

/** The switch. With `explains`, a page that cannot record says where it is instead. */
export function RecordSwitch({ look, explains }: { look: string; explains?: boolean }) {
  const { party, desk, scene } = useView();
  // The scene in which it was turned on. The trial is over once the party has moved on from that.
  const [triedIn, setTriedIn] = useState<string | null>(null);
  const { track, trouble } = microphone;
  const isWanted = Boolean(desk?.recorder.is_wanted);
  const isOn = isWanted && !trouble;
  if (triedIn !== null && (triedIn !== scene || party.take)) setTriedIn(null);
  if (party.moderated) return null;
  if (!(CAN_RECORD || isWanted))
    return explains ? <p class="soft">{t("recorder.elsewhere")}</p> : null;

  function toggle(): void {
    setTriedIn(isOn ? null : scene);
    if (isOn) microphone.turnOff();
    else microphone.turnOn();
  }

  return (
    <>
      <Button look={look} data-action="record" aria-pressed={isOn} onClick={toggle} icon="mic">
        {t(isOn ? "recorder.off" : "recorder.on")}
      </Button>
      {trouble && (
        <p class="notice plain recorder" role="alert">
          {t(`recorder.trouble.${trouble}`)}
        </p>
      )}
      {track && triedIn !== null && <Trial of={track} close={() => setTriedIn(null)} />}
    </>
  );
}

/** A meter, and five seconds that are played back and go nowhere else. */
function Trial({ of, close }: { of: MediaStreamTrack; close(): void }) {
  const meter = useRef<HTMLMeterElement>(null);
  const [stream] = useState(() => new MediaStream([Object.assign(of.clone(), { enabled: true })]));
  const [heard, setHeard] = useState<string | null | undefined>();

  useEffect(() => {
    const context = new AudioContext();
    const [analyser, samples] = [context.createAnalyser(), new Float32Array(2048)];
    context.createMediaStreamSource(stream).connect(analyser);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      if (meter.current) meter.current.value = Math.sqrt(Math.max(...samples));
    }, 60);
    return () => {
      clearInterval(timer);
      context.close();
      for (const track of stream.getTracks()) track.stop();
    };
  }, []);

  async function tryIt(): Promise<void> {
    const { stop, blob } = record(stream);
    setHeard(null);
    setTimeout(stop, TRIAL_MS);
    setHeard(URL.createObjectURL(await blob));
  }

  return (
    <Dialog title={t("recorder.on")} close={close} look="trial">
      <p>{t("recorder.advice")}</p>
      <meter ref={meter} aria-label={t("recorder.level")} />
      <Player path={heard ?? null} />
      <div class="buttons">
        <Button disabled={heard === null} onClick={tryIt}>
          {t(heard === null ? "recorder.trying" : "recorder.try")}
        </Button>
        <Button data-trial-done onClick={close}>
          {t("recorder.done")}
        </Button>
      </div>
    </Dialog>
  );
}

/** Tells the host of each recording that has gone wrong, or that cannot be made. */
export function Mishaps() {
  const { desk, party } = useView();
  if (!desk) return null;
  const { is_wanted, is_full, mishaps } = desk.recorder;
  const lines = [
    is_wanted && !party.recording && t("recorder.unheld"),
    is_wanted && is_full && t("recorder.full"),
    ...mishaps.map(({ kind, name }) => t(`recorder.${kind}`, { name })),
  ];
  return lines.filter(Boolean).map((line, at) => (
    <p key={at} class="notice plain" data-mishap>
      {line}
    </p>
  ));
}
