/** A paragraph that a person wrote, with its own line breaks and direction. */
export function Prose({ text }: { text: string | null }) {
  return (
    <p class="prose" dir="auto">
      {text}
    </p>
  );
}
