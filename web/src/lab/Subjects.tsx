import type { ComponentChildren } from "preact";
import { rulesApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { type Form, tableSize, toSetup } from "../setup/form";
import { MapChoice } from "../setup/MapChoice";
import { Monsters } from "../setup/Monsters";
import type { Stock } from "../setup/stock";
import { Scenario, Toggles } from "../setup/Variants";
import { FileButton, readDocument } from "../ui/files";
import { Check } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Select } from "../ui/Select";
import { capital } from "../ui/words";
import { type NamedRules, named, type Plan } from "./plan";

export interface Props {
  plan: Plan;
  edit(changes: Partial<Plan>): void;
  stock: Stock;
}

const GAMES = [
  ["rampage", "Rampage"],
  ["monstropot", "Monstropot"],
] as const;

const formOf = ({ plan: { form }, edit, stock }: Props) => ({
  form,
  change: (changes: Partial<Form>) => edit({ form: { ...form, ...changes } }),
  book: stock.books.rampage,
});

export function Level(props: { label: string; value: string; stock: Stock; onChange(level: string): void }) {
  return <Select {...props} options={props.stock.library.bots.map((bot) => [bot, capital(bot)])} />;
}

export function MatchUp(props: Props) {
  const { plan, edit, stock } = props;
  const { game, pots } = plan;
  const resize = (count: string) =>
    edit({ pots: Array.from({ length: +count }, (_, at) => pots[at] ?? "normal") });
  return (
    <>
      <div class="card row bottom">
        <Select label="Game" value={game} options={GAMES} onChange={(next) => edit({ game: next })} />
        {game === "monstropot" && (
          <>
            <Select
              label="Seats"
              value={`${pots.length}`}
              options={["2", "3", "4"].map((n) => [n, n])}
              onChange={resize}
            />
            {pots.map((value, at) => (
              <Level
                key={at}
                label={`Bot ${at + 1}`}
                {...{ value, stock }}
                onChange={(next) => edit({ pots: pots.with(at, next) })}
              />
            ))}
          </>
        )}
      </div>
      {game === "rampage" && <Duellists {...props} />}
    </>
  );
}

function Duellists(props: Props) {
  const { stock } = props;
  return (
    <Monsters
      {...formOf(props)}
      choices={stock.choices}
      player={(index, seat, onChange) => (
        <Level
          label={`Bot ${index + 1}`}
          value={seat.player.replace("bot:", "")}
          stock={stock}
          onChange={(level) => onChange({ ...seat, player: `bot:${level}` })}
        />
      )}
    />
  );
}

export function Tournament({ plan, edit, stock }: Props) {
  const options = stock.choices.map(({ label }, at) => [at, label] as const);
  return (
    <Picks
      title="Entrants"
      options={options}
      picked={plan.entrants}
      onChange={(entrants) => edit({ entrants })}
    />
  );
}

export function Prices({ plan, edit, stock }: Props) {
  const options = stock.books.rampage.enhancements.map(({ name }) => [name, name] as const);
  return (
    <Picks
      title="Enhancements to price"
      options={options}
      picked={plan.only}
      onChange={(only) => edit({ only })}
    >
      With none ticked, all are priced. A few take far fewer games.
    </Picks>
  );
}

export function Evolve({ plan, edit, stock }: Props) {
  const starts = stock.choices.flatMap(({ label, legal }, at) => (legal ? [[`${at}`, label] as const] : []));
  const options = stock.books.rampage.enhancements.map(({ name }) => [name, name] as const);
  return (
    <>
      <div class="card row bottom">
        <Select
          label="Begin from"
          value={`${plan.start}`}
          options={[["-1", "Random builds alone"], ...starts]}
          onChange={(start) => edit({ start: +start })}
        />
      </div>
      <Picks
        title="Enhancements to keep"
        options={options}
        picked={plan.keep}
        onChange={(keep) => edit({ keep })}
      >
        Every build will have those that you tick.
      </Picks>
    </>
  );
}

export function Comparison(props: Props) {
  const { plan, edit, stock } = props;
  const side = (at: 0 | 1, label: string) => (
    <RulesChoice
      label={label}
      value={plan.compared[at]}
      options={stock.inForce.options}
      onChange={(next) => edit({ compared: plan.compared.with(at, next) as Plan["compared"] })}
    />
  );
  return (
    <>
      <div class="card stack">
        {side(0, "Rules A")}
        {side(1, "Rules B")}
        <p class="faint">
          {!stock.inForce.options.some(({ own }) => own) && "You have no house rules yet. "}
          <a href="#/house-rules">Edit my house rules</a>
        </p>
      </div>
      <Duellists {...props} />
    </>
  );
}

function RulesChoice(props: {
  label: string;
  value: NamedRules;
  options: Schemas["RulesOption"][];
  onChange(next: NamedRules): void;
}) {
  const { label, value, options, onChange } = props;
  const chosen = value.choice ?? "";
  const listed = options.map(({ choice, title }) => [choice, title] as const);
  const choose = async (choice: string) => onChange(named(await rulesApi.inForce(choice)));
  const job = useJob();
  const open = async (file: File) =>
    onChange({ name: file.name.slice(0, 200), rules: await readDocument("rules", file) });
  return (
    <div class="row bottom">
      <Select
        label={label}
        value={chosen}
        options={chosen ? listed : [["", value.name], ...listed]}
        onChange={(choice) => choice && job.run(() => choose(choice))}
      />
      <FileButton label={`${label} from a file`} onFile={(file) => job.run(() => open(file))} />
      <Problem>{job.error}</Problem>
    </div>
  );
}

export function Arena(props: Props) {
  const { plan, stock } = props;
  const shared = formOf(props);
  const size = tableSize(toSetup(plan.form, stock.rules).setup.rules, stock.library.standard);
  return (
    <details>
      <summary>Map, scenario and optional rules</summary>
      <div class="stack sections">
        <MapChoice {...shared} builtIn={stock.library.maps} mine={stock.maps} size={size} />
        <Scenario {...shared} standard={stock.library.standard} />
        <Toggles {...shared} category="conditions" title="Conditions" />
        <Toggles {...shared} category="options" title="Optional rules" />
      </div>
    </details>
  );
}

interface PicksProps<T> {
  title: string;
  options: (readonly [T, string])[];
  picked: T[];
  onChange(picked: T[]): void;
  children?: ComponentChildren;
}

function Picks<T>({ title, options, picked, onChange, children }: PicksProps<T>) {
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{title}</h2>
        <button type="button" class="small" onClick={() => onChange(options.map(([key]) => key))}>
          All
        </button>
        <button type="button" class="small" onClick={() => onChange([])}>
          None
        </button>
      </div>
      {children && <p class="faint">{children}</p>}
      <div class="picks wraps">
        {options.map(([key, label]) => (
          <Check
            key={`${key}`}
            checked={picked.includes(key)}
            onChange={(on) => onChange(on ? [...picked, key] : picked.filter((each) => each !== key))}
          >
            {label}
          </Check>
        ))}
      </div>
    </section>
  );
}
