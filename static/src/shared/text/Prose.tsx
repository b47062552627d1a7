/** A paragraph that a person wrote, with its own line breaks and direction. */
export function Prose({ text, look = "", ...rest }: { text?: string | null; look?: string }) {
  return (
    <p class={`prose ${look}`} dir="auto" {...rest}>
      {text}
    </p>
  );
}
