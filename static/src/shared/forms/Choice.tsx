import { Button } from "../controls/Button";

interface Props<T> {
  title: string;
  options: readonly T[];
  chosen: T;
  choose: (option: T) => void;
  name: (option: T) => string;
}

/** One of a few options, each a button. */
export function Choice<T extends string | number>(props: Props<T>) {
  const { title, options, chosen, choose, name } = props;
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="buttons">
        {options.map((each) => (
          <Button
            key={each}
            class="button"
            data-option={each}
            aria-pressed={each === chosen}
            onClick={() => choose(each)}
          >
            {name(each)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
