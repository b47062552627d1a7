import { Action } from "../../shared/controls/Action";
import { Faces } from "../../shared/faces/Faces";
import { t, themeLanguage } from "../../shared/text/catalogue";
import { useNames, useView } from "../../shared/wire/hooks";

/** For a guest who is waiting for others: whom to find, and a story to swap with them. */
export function Chat() {
  const { chat } = useView().me;
  const names = useNames();
  return (
    <div aria-live="polite">
      {chat && (
        <section class="card stack chat">
          <h2>
            <Faces of={chat.company} mood="happy" />
            {t("phone.chat.find", { name: names(chat.company) })}
          </h2>
          <p class="soft">{t("phone.chat.swap")}</p>
          <div class="asking">
            <p>
              <b>{chat.subject}</b>
            </p>
            {chat.question && <p>{chat.question[themeLanguage()]}</p>}
            <Action command={{ type: "change_subject", subject: chat.subject }}>
              {t("phone.chat.another")}
            </Action>
          </div>
        </section>
      )}
    </div>
  );
}
