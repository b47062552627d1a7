const QUIET_ZONE = 4;

interface Props {
  rows: string[];
  label: string;
  /** Whether this is the code that guests join by. */
  joins?: boolean;
}

export function Qr({ rows, label, joins }: Props) {
  const runs = rows.map((row, y) =>
    row.replace(/0+|1+/g, (run: string, x: number) =>
      run[0] === "1" ? `M${x} ${y}h${run.length}v1H${x}z` : "",
    ),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={label}
      data-qr={joins ? "" : undefined}
    >
      <rect x={-QUIET_ZONE} y={-QUIET_ZONE} width={size} height={size} rx="1.6" fill="#fff" />
      <path shape-rendering="crispEdges" d={runs.join("")} />
    </svg>
  );
}
