import { chooseLanguage, language, t } from "./catalogue";

export function LanguageSwitch() {
  const next = language() === "es" ? "en" : "es";
  return (
    <button
      type="button"
      class="round"
      lang={next}
      data-language={next}
      aria-label={t("language.other")}
      onClick={() => chooseLanguage(next)}
    >
      {next.toUpperCase()}
    </button>
  );
}
