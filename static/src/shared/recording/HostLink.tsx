import { withHostKey } from "../wire";
import { microphone } from "./microphone";

interface Props {
  to: string;
  look?: string;
  children: string;
}

/** A link to another of the host's pages. It opens a new tab if leaving would end the recording. */
export function HostLink({ to, look = "", ...rest }: Props) {
  const target = microphone.track ? "_blank" : undefined;
  return <a class={`button ${look}`} href={withHostKey(to)} target={target} {...rest} />;
}
