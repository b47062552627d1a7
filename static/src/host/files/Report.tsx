import { language } from "../../shared/text/catalogue";
import { Download } from "./Download";

interface Props {
  party: string;
  code: string;
  label: string;
  look?: string;
}

/** Downloads the workbook of a moderated party. */
export function Report({ party, code, ...rest }: Props) {
  const path = `report/${language()}?party=${party}`;
  return <Download path={path} name={`salome-${code}.xlsx`} {...rest} />;
}
