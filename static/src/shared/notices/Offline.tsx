import { t } from "../text/catalogue";
import type { Connection } from "../wire";

/** Shows a banner for as long as the laptop cannot be reached. */
export function Offline({ link }: { link: Connection | null }) {
  const offline = link !== null && !link.online && !link.refused;
  return (
    <div role="status">
      {offline && <p class="offline">{t(link.view ? "link.lost" : "link.connecting")}</p>}
    </div>
  );
}
