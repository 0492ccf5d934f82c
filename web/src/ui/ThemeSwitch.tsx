import { useLayoutEffect } from "preact/hooks";
import { Select } from "./Select";
import { useStored } from "./stored";

const THEMES = [
  ["light dark", "Auto"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function ThemeSwitch() {
  const [theme, setTheme] = useStored<(typeof THEMES)[number][0]>("theme", "light dark");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return <Select bare label="Theme" value={theme} options={THEMES} onChange={setTheme} />;
}
