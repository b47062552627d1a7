/** How a host's page picks the party's language without being asked. */
import type { Connection } from "./connection";
import type { View } from "./types";

/** Picks vos for a host whose browser says Argentina or Uruguay, unless they have picked already. */
export function pickVosByRegion(link: Connection): void {
  if (!navigator.languages.some((tag) => /-(AR|UY)$/i.test(tag))) return;
  link.socket.on("view", (sections: Partial<View>) => {
    const { party } = sections;
    if (party?.language === "es" && !party.spanish)
      link.send({ type: "set_language", language: "es-AR" });
  });
}

/** Until a guest has come, the party takes the language that the host switches their page to. */
export function followTheHost(link: Connection | null, language: string): void {
  const { desk, party } = link?.view ?? {};
  // The real party cannot be changed until a rehearsal ends, so this is tried again at each view.
  if (desk && party?.rehearsal) link?.socket.once("view", () => followTheHost(link, language));
  if (!desk || party?.players.length !== 0) return;
  link?.send({ type: "set_language", language: (language === "es" && party.spanish) || language });
}
