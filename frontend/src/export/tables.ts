import type { DesignValues, Point, Result } from "../data/types";
import type { Analysis } from "../results/analysis";
import { COLUMNS } from "../results/columns";
import { distinct } from "../results/points";

type Naming = Pick<Analysis, "subject" | "nameOf">;

/** Named as the columns of `curvescape sweep --csv`. */
const FIGURES: Record<string, (result: Result) => unknown> = {
  cycles_mean: ({ cycles }) => cycles.mean,
  cycles_min: ({ cycles }) => cycles.min,
  cycles_max: ({ cycles }) => cycles.max,
  area: ({ area }) => area.value,
  area_unit: ({ area }) => area.unit,
  ffs: ({ area }) => area.ffs,
  fits: ({ fits }) => fits,
  share_of_part: ({ capacity }) => capacity?.used,
  clock_mhz: ({ clock }) => clock.mhz,
  clock_source: ({ clock }) => clock.source,
  latency_us: ({ latency_us }) => latency_us,
  at: ({ at }) => at,
  at2: ({ at2 }) => at2,
  constant_time: ({ constant_time }) => constant_time,
  security_bits: ({ security_bits }) => security_bits,
};

/** Vendor figures get a row of their own, under the design's. */
function withVendorRows(points: readonly Point[]): Point[] {
  return points.flatMap((point) =>
    point.vendor ? [point, { ...point, result: point.vendor }] : point,
  );
}

function csvCell(value: unknown): string {
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet runs a cell that begins like a formula.
  const text = value
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[=+\-@]/, "'$&");
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(points: readonly Point[]): string {
  const fields = distinct(points.flatMap(({ design }) => Object.keys(design)));
  const rows = withVendorRows(points).map(({ design, result, status, error }) => [
    ...fields.map((name) => (design as DesignValues)[name]),
    result?.fidelity,
    status,
    ...Object.values(FIGURES).map((figure) => result && figure(result)),
    error,
  ]);
  const heading = [...fields, "fidelity", "status", ...Object.keys(FIGURES), "error"];
  return [heading, ...rows].map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

export function toJson(points: readonly Point[]): string {
  const listed = points.map(({ design, status, result, error, vendor = null }) => ({
    design,
    status,
    result,
    error,
    vendor,
  }));
  return `${JSON.stringify({ format: 1, points: listed }, null, 2)}\n`;
}

const TEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "$<$",
  ">": "$>$",
  τ: "$\\tau$",
  µ: "$\\mu$",
  "²": "$^2$",
  "·": "$\\cdot$",
  "≈": "$\\approx$",
  "\u00a0": "~",
};

function tex(text: string): string {
  return text
    .replaceAll(" · ", ", ")
    .replace(/[&%$#_{}\\~^<>τµ²·≈\u00a0]/g, (sign) => TEX[sign] ?? `\\${sign}`);
}

export function toLatex(points: readonly Point[], { subject, nameOf }: Naming): string {
  const rows = withVendorRows(points).flatMap((point) =>
    point.result ? { point, result: point.result } : [],
  );
  const units = COLUMNS.map((column) => distinct(rows.map(({ result }) => column.unit(result))));
  const line = (cells: string[]) => `    ${cells.map(tex).join(" & ")} \\\\`;
  const figures = (result: Result) =>
    COLUMNS.map((column, index) => {
      const unit = units[index]?.length === 1 ? "" : ` ${column.unit(result)}`;
      return `${column.estimated(result) ? "≈" : ""}${column.format(column.value(result))}${unit}`;
    });
  return [
    "% Needs \\usepackage{booktabs}.",
    "\\begin{table}",
    "  \\centering",
    `  \\caption{${tex(`${subject || "Designs"}, from Curvescape. ≈ marks an estimate.`)}}`,
    `  \\begin{tabular}{l${"r".repeat(COLUMNS.length)}l}`,
    "    \\toprule",
    line(["Design", ...COLUMNS.map(({ label }) => label), "Fidelity"]),
    line(["", ...units.map((each) => (each.length === 1 ? `(${each[0]})` : "")), ""]),
    "    \\midrule",
    ...rows.map(({ point, result }) => line([nameOf(point), ...figures(result), result.fidelity])),
    "    \\bottomrule",
    "  \\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}

export const TABLE_FORMATS: readonly {
  label: string;
  suffix: string;
  write(points: readonly Point[], naming: Naming): string;
}[] = [
  { label: "CSV", suffix: "csv", write: toCsv },
  { label: "JSON", suffix: "json", write: toJson },
  { label: "LaTeX", suffix: "tex", write: toLatex },
];
