import { useEffect } from "preact/hooks";

/** Keeps the screen on while it is wanted, as far as the browser allows. */
export function useScreenOn(wanted: boolean): void {
  useEffect(() => {
    if (wanted) return "wakeLock" in navigator ? holdWakeLock() : playSilentVideo();
  }, [wanted]);
}

/** Holds a wake lock, which only loopback pages have, until the returned function is called. */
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

/**
 * Plain HTTP has no wake lock, but a large playing video may do as well. This one has no sound
 * track at all, since even a silent one stops an iPhone's music and overrides its mute switch.
 */
function playSilentVideo(): () => void {
  const [canvas, video] = [document.createElement("canvas"), document.createElement("video")];
  if (!canvas.captureStream) return () => {};
  canvas.width = canvas.height = 16;
  const picture = canvas.getContext("2d");
  video.className = "screen-on";
  video.setAttribute("aria-hidden", "true");
  video.muted = video.playsInline = true;
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  // A stream has a frame only when something is drawn, and a hidden page's video is paused.
  const play = (): void => {
    picture?.fillRect(0, 0, 1, 1);
    if (video.paused) video.play().catch(() => {});
  };
  play();
  const timer = setInterval(play, 2000);
  return () => {
    clearInterval(timer);
    video.remove();
  };
}
