import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Problem } from "../controls/Problem";
import { submitted } from "../forms/submit";
import { t } from "../text/catalogue";
import { useLink, useSender, useView } from "../wire/hooks";

/**
 * Asks how to spell each text that the PDF has no letters for. It draws nothing if there is none.
 */
export function Spellings({ plan = false }: { plan?: boolean }) {
  const [link, { album, party, desk, me }] = [useLink(), useView()];
  const [texts, setTexts] = useState<string[]>([]);
  const names = party.players.filter(({ id }) => desk || id === me.id).map((each) => each.name);
  useEffect(() => {
    link.ask("unprintable", { plan }).then((answer) => answer.texts && setTexts(answer.texts));
  }, [link, link.socket.id, album.revision, names.join(), desk?.plan]);
  return (
    <>
      {texts.map((text) => (
        <Spelling key={text} text={text} />
      ))}
    </>
  );
}

function Spelling({ text }: { text: string }) {
  const { send, busy, refusal } = useSender();
  const spell = submitted((typed) => send({ type: "spell", text, spelling: typed("spelling") }));
  return (
    <form class="card stack" onSubmit={spell}>
      <label>
        {t("album.spell")}{" "}
        <b>
          <bdi>{text}</bdi>
        </b>
        <input class="field" name="spelling" data-field="spelling" autocomplete="off" />
      </label>
      <Problem refusal={refusal} field="evening" />
      <Button type="submit" class="button" data-action="spell" disabled={busy}>
        {t("album.spell.save")}
      </Button>
    </form>
  );
}
