import { workshopApi } from "../api/routes";
import type { Design, Rules } from "../api/types";
import { download } from "../ui/files";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Select } from "../ui/Select";

const FORMATS = [
  ["", "Export as…"],
  ["text", "Text"],
  ["json", "JSON"],
  ["toml", "TOML"],
  ["csv", "CSV"],
] as const;

export function ExportMenu({ name, designs, rules }: { name: string; designs: Design[]; rules: Rules }) {
  const job = useJob();
  async function save(format: string) {
    const { text } = await workshopApi.export(designs, format, rules);
    // Without a byte order mark, Excel reads a CSV file in the local encoding.
    const mark = format === "csv" && !text.startsWith("\ufeff") ? "\ufeff" : "";
    download(`${name || "monster"}.${format === "text" ? "txt" : format}`, mark + text);
  }
  return (
    <>
      <Select
        bare
        label="Export"
        value=""
        options={FORMATS}
        onChange={(format) => format && job.run(() => save(format))}
      />
      <Problem>{job.error}</Problem>
    </>
  );
}
