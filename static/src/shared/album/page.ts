import { useEffect, useState } from "preact/hooks";
import { recall, rememberAndRedraw } from "../browser/storage";
import { language } from "../text/catalogue";
import { type AlbumPage, useLink, useView } from "../wire";

/** A page of `count` album entries, kept up to date, and a function that turns to another. */
export function useAlbumPage(count: number, tonight = false) {
  const link = useLink();
  const { album, party, door, evening } = useView();
  const [page, setPage] = useState<AlbumPage | null>(null);

  function ask(start: number, first?: string): void {
    link.ask("album", { start, count, first, tonight }).then(({ page }) => page && setPage(page));
  }

  // The first page shows entries that are added before it. A later page stays on its first entry.
  const first = count === 1 || page?.start ? page?.entries[0]?.id : undefined;
  const names = party.players.map((each) => each.name).join();
  useEffect(
    () => ask(page?.start ?? 0, first),
    [link.socket.id, door.code, party.rehearsal, album.revision, names, evening?.id],
  );
  return [page, ask] as const;
}

// The countries that print on Letter. Many browsers in Latin America say only "419".
const LETTER = /-(US|CA|MX|419|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/i;

/** The paper size that this device chose, or else the usual one in its country. */
export function paper(): "a4" | "letter" {
  const chosen = recall("paper") ?? (LETTER.test(navigator.language) ? "letter" : "a4");
  return chosen === "letter" ? chosen : "a4";
}

export const switchPaper = () => rememberAndRedraw("paper", paper() === "a4" ? "letter" : "a4");

/** A link to the album or to a part of it, in this page's language and on this device's paper. */
export const albumLink = (path: string, more: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ language: language(), paper: paper(), ...more })}`;
