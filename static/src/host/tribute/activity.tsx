import { NextStep } from "../../shared/evening/NextStep";
import { t } from "../../shared/text/catalogue";
import { Choices } from "../../shared/tribute/Choices";
import type { View } from "../../shared/wire/types";

export const tribute = ({ tribute, evening }: View) => {
  if (tribute?.phase !== "picking" || evening === null) return null;
  const { name } = tribute;
  return {
    title: t("tribute.picking", { name }),
    news: t("host.tribute.pick", { name }),
    next: (
      <>
        <Choices tribute={tribute} />
        <NextStep evening={evening} look="" />
      </>
    ),
  };
};
