import NoSleep from "nosleep.js";
import { useEffect } from "preact/hooks";

/** Keeps the screen on while it is wanted, as far as the browser allows. */
export function useScreenOn(wanted: boolean): void {
  useEffect(() => {
    if (wanted) return "wakeLock" in navigator ? holdWakeLock() : playSilentVideo();
  }, [wanted]);
}

/** Only the laptop's own pages, on loopback, have this. A hidden page loses it. */
function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | null>;
  const take = (): void => {
    lock = navigator.wakeLock.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock.then((held) => held?.release());
  };
}

let video: NoSleep | undefined;

/** Plain HTTP has no wake lock, but a playing video does as well. It may start only on a tap. */
function playSilentVideo(): () => void {
  const play = (): void => {
    video ??= new NoSleep();
    video.enable().catch(() => {});
  };
  addEventListener("click", play);
  return () => {
    removeEventListener("click", play);
    video?.disable();
  };
}
