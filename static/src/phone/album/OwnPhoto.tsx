import { Attachment } from "../../shared/media/Attachment";
import { t } from "../../shared/text/catalogue";
import { useCan, useLink } from "../../shared/wire/hooks";

interface Props {
  of: { id: string; photo: string | null } | null;
  done?: () => void;
}

/** The photo behind one's own phrase. Nobody waits for it, so it may arrive screens later. */
export function OwnPhoto({ of, done }: Props) {
  const link = useLink();
  if (!useCan()("attach_photo") || of === null) return null;

  async function attach(photo: string | null) {
    const answer = await link.sendOnceBack({ type: "attach_photo", told: of?.id, photo });
    done?.();
    return answer;
  }

  return (
    <Attachment slot={`photo ${of.id}`} label={t("phone.photo.add")} id={of.photo} set={attach} />
  );
}
