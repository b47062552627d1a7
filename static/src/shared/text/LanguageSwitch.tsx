import { chooseLanguage, isLanguageFixed, LANGUAGES, language } from "./catalogue";

export function LanguageSwitch() {
  if (isLanguageFixed()) return null;
  const all = Object.keys(LANGUAGES);
  const next = all[(all.indexOf(language()) + 1) % all.length] as string;
  return (
    <button
      type="button"
      class="round"
      lang={next}
      data-language={next}
      aria-label={LANGUAGES[next]?.switch}
      onClick={() => chooseLanguage(next)}
    >
      {next.toUpperCase()}
    </button>
  );
}
