import { Button } from "../controls";

interface Props<T> {
  title: string;
  options: readonly T[];
  /** The option that is pressed, or all of them if there may be several. */
  chosen: T | T[];
  choose: (option: T) => void;
  name: (option: T) => string;
}

/** A choice among a few options, each a button. */
export function Choice<T extends string | number>(props: Props<T>) {
  const { title, options, chosen, choose, name } = props;
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="buttons">
        {options.map((each) => (
          <Button
            key={each}
            data-option={each}
            meaning={name(each)}
            aria-pressed={Array.isArray(chosen) ? chosen.includes(each) : each === chosen}
            onClick={() => choose(each)}
          >
            {name(each)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
