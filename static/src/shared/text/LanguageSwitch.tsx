import { baseOf, CHOICES, chooseLanguage, isLanguageFixed, LANGUAGES, language } from "./catalogue";

/** Changes this page's language, and tells `switched` of the new one. */
export function LanguageSwitch({ switched }: { switched?: (language: string) => void }) {
  if (isLanguageFixed()) return null;
  const next = CHOICES[(CHOICES.indexOf(baseOf(language())) + 1) % CHOICES.length] as string;
  return (
    <button
      type="button"
      class="round"
      lang={next}
      data-language={next}
      aria-label={LANGUAGES[next]?.switch}
      onClick={() => [chooseLanguage(next), switched?.(next)]}
    >
      {next.toUpperCase()}
    </button>
  );
}
