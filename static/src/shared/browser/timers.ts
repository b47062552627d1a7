import { useEffect, useState } from "preact/hooks";

/** Calls `act` after `ms`, unless that is null. A change in `restarts` starts the wait over. */
export function useTimeout(act: () => void, ms: number | null, restarts: unknown[]): void {
  useEffect(() => {
    const timer = ms === null ? undefined : setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [ms, ...restarts]);
}

/** Counts up every `ms` while `running`, and redraws the component each time. */
export function useTicks(ms: number, running = true): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => setTicks((count) => count + 1), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms, running]);
  return ticks;
}
