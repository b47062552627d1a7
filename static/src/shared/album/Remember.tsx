import { Action } from "../controls/Action";
import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";
import type { AlbumEntry } from "../wire/types";

/** Lets the host or the guest of honour pick the story that opens a celebration's book. */
export function Remember({ entry: { id, is_remembered } }: { entry: AlbumEntry }) {
  if (is_remembered === null) return null;
  return (
    <Action command={{ type: "remember", told: id }} pressed={is_remembered}>
      <Icon name="star" />
      {t(is_remembered ? "album.opens_the_book" : "album.open_with_it")}
    </Action>
  );
}
