import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import type { AlbumEntry } from "../wire/types";

/** Lets the host or the guest of honour pick the story that opens a celebration's book. */
export function Remember({ entry: { id, is_remembered } }: { entry: AlbumEntry }) {
  if (is_remembered === null) return null;
  return (
    <Action command={{ type: "remember", told: id }} pressed={is_remembered} icon="star">
      {t(is_remembered ? "album.opens_the_book" : "album.open_with_it")}
    </Action>
  );
}
