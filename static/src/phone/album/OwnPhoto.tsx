import { Attachment } from "../../shared/media/Attachment";
import { t } from "../../shared/text/catalogue";
import { useCan, useLink } from "../../shared/wire/hooks";

interface Props {
  of: { id: string; photo: string | null } | null;
  done?: () => void;
}

/** Attaches a photo to one's own phrase. The game does not wait for the upload. */
export function OwnPhoto({ of, done }: Props) {
  const link = useLink();
  if (!useCan()("attach_photo") || of === null) return null;

  async function attach(photo: string | null) {
    const answer = await link.sendOnceOnline({ type: "attach_photo", told: of?.id, photo });
    done?.();
    return answer;
  }

  return (
    <Attachment slot={`photo ${of.id}`} label={t("phone.photo.add")} id={of.photo} set={attach} />
  );
}
