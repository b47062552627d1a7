import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire/hooks";

/** In a moderated party, tells a guest that the host reads every text. */
export function HostReads() {
  if (!useLink().view?.party.moderated) return null;
  return (
    <p class="small-print">
      <Icon name="eye" /> {t("phone.moderated")}
    </p>
  );
}
