import { baseOf, CHOICES, chooseLanguage, isLanguageFixed, LANGUAGES, language } from "./catalogue";

export function LanguageSwitch() {
  if (isLanguageFixed()) return null;
  const next = CHOICES[(CHOICES.indexOf(baseOf(language())) + 1) % CHOICES.length] as string;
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
