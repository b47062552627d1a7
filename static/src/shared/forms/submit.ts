/** A form's submit handler, given what was typed into its named fields. */
export function submitted(handle: (typed: (name: string) => string) => void) {
  return (event: Event): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    handle((name) => String(data.get(name) ?? ""));
  };
}
