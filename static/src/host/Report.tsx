import { language } from "../shared/text/catalogue";
import { Download } from "./Download";

interface Props {
  party: string;
  code: string;
  label: string;
  look?: string;
}

/** Downloads the CSV of a moderated party. */
export function Report({ party, code, ...rest }: Props) {
  // Excel splits at semicolons wherever decimals are written with a comma.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const path = `report/${language()}/${separator}?party=${party}`;
  return <Download path={path} name={`salome-${code}.csv`} {...rest} />;
}
