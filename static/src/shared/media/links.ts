import { redraw } from "../browser/redraw";
import { type Connection, useLink, useView } from "../wire";

/** Each connection's path for fetching media, and the seat and socket that asked for it. */
const passes = new WeakMap<Connection, { asked: string; path?: string }>();

/** Where this screen can fetch a photo or a voice note that it may see. Null until that is known. */
export function useMediaLink(id: string | null): string | null {
  const [link, { me, door, desk, party }] = [useLink(), useView()];
  if (id === null) return null;
  // A TV has no path of its own, and is served only what is on show.
  if (!me.id && !desk) return `/media/${id}`;
  const asked = `${door.code} ${party.rehearsal} ${me.id} ${link.socket.id}`;
  const pass = passes.get(link) ?? { asked: "" };
  if (pass.asked !== asked) {
    passes.set(link, Object.assign(pass, { asked }));
    link.ask("album", { start: 0, count: 0 }).then(({ page }) => {
      pass.path = page?.pdf ?? pass.path;
      redraw();
    });
  }
  return pass.path ? `${pass.path}/${id}` : null;
}
