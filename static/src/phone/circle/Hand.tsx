import { Button } from "../../shared/controls/Button";
import { t } from "../../shared/text/catalogue";
import type { Dealt } from "../../shared/wire/types";

interface Props {
  photos: Dealt[];
  picked: Dealt;
  pick(id: string): void;
}

/** The old photos that a writer was dealt: the one that they have picked, and all to pick from. */
export function Hand({ photos, picked, pick }: Props) {
  return (
    <figure class="hand-of-photos">
      <img
        key={picked.id}
        class="photo"
        src={picked.path ?? ""}
        alt={picked.caption ?? t("photo")}
      />
      <figcaption dir="auto">{picked.caption}</figcaption>
      <p class="eyebrow">{t("phone.circle.pick_a_photo")}</p>
      {photos.map(({ id, path }, at) => (
        <Button
          key={id}
          data-field="photo"
          aria-pressed={id === picked.id}
          aria-label={t("phone.circle.photo", { number: at + 1 })}
          onClick={() => pick(id)}
        >
          <img src={path ?? ""} alt="" />
        </Button>
      ))}
    </figure>
  );
}
