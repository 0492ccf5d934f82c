import { request } from "./client";
import type { Design, GameState, MapPlan, Rules, Schemas, Setup, TimeControl } from "./types";

type Done = Schemas["Done"];
type FileKind = Schemas["Upload"]["kind"];

const under = (ruleset: string) => ruleset && `?ruleset=${encodeURIComponent(ruleset)}`;

/** The set-up with a refit for each ready-made monster that its rules, or those to be compared, forbid. */
export async function playable(document: Setup, rules: Rules[] = []): Promise<Setup> {
  if (![document.rules ?? {}, ...rules].some((each) => Object.keys(each).length)) return document;
  return (await request<{ document: Setup }>("refits/setup", { document, rules })).document;
}

export const api = {
  library: (ruleset = "") => request<Schemas["Library"]>(`library${under(ruleset)}`),
  rules: (ruleset = "") => request<Schemas["Rulebooks"]>(`rules${under(ruleset)}`),
  map: (name: string, size: number) => request<MapPlan>(`maps/${encodeURIComponent(name)}?size=${size}`),
  checkSetup: async (setup: Setup) =>
    request<Schemas["Verdict"]>("checks/setup", { document: await playable(setup) }),
  checkMap: (map: MapPlan, rules: Rules) => request<Schemas["MapVerdict"]>("checks/map", { map, rules }),
  checkRules: (document: Rules) => request<Schemas["RulesVerdict"]>("checks/rules", { document }),
  read: (kind: FileKind, name: string, data: string) =>
    request<Schemas["Read"]>("files/read", { kind, name, data }),
  write: (document: object) => request<Schemas["Text"]>("files/write", { document }),
  myGames: () => request<Schemas["Summaries"]>("games"),
  create: async (setup: Setup, players: string[], clock?: TimeControl | null) =>
    request<Schemas["Created"]>("games", { setup: await playable(setup), players, clock }),
  reviewRecord: (file: File) => request<Schemas["Fortunes"]>("replays/chances", file),
  openRecord: (file: File) => request<Schemas["Replay"]>("replays", file),
};

export const visitorApi = {
  arrive: () => request<Schemas["Welcome"]>("visitor", {}),
  newKey: () => request<Schemas["Key"]>("visitor/keys", {}),
  withdrawKeys: () => request<Done>("visitor/keys", undefined, "DELETE"),
  recover: (key: string, confirmed: boolean) =>
    request<Schemas["Recovered"]>("visitor/recovery", { key, confirmed }),
};

export function gameApi(id: string) {
  const path = `games/${encodeURIComponent(id)}`;
  return {
    record: `api/${path}/record`,
    rules: () => request<Schemas["Rulebooks"]>(`${path}/rules`),
    replay: () => request<Schemas["Replay"]>(`${path}/replay`),
    chances: () => request<Schemas["Fortunes"]>(`${path}/chances`),
    remove: () => request<Done>(path, undefined, "DELETE"),
    undo: (number: number) => request<GameState>(`${path}/undo`, { number }),
    rematch: () => request<Schemas["Created"]>(`${path}/rematch`, {}),
    say: (text: string, name: string) => request<Done>(`${path}/chat`, { text, name }),
    invitation: (token: string) => request<Schemas["Invited"]>(`${path}/invitation`, { token }),
    refusals: (token: string, monsters: string[]) =>
      request<Schemas["Admissions"]>(`${path}/invitation/monsters`, { token, monsters }),
    join: (joining: Schemas["Joining"]) => request<Done>(`${path}/guests`, joining),
  };
}

export function seatApi(id: string, seat: number) {
  const path = `games/${encodeURIComponent(id)}`;
  return {
    state: () => request<GameState>(`${path}?offers=true&seat=${seat}`),
    move: (number: number, move: string) => request<GameState>(`${path}/moves`, { number, move }),
    preview: (number: number, move: string) =>
      request<Schemas["Previewed"]>(`${path}/preview`, { number, move }),
    outlook: (looking: Schemas["Looking"]) => request<Schemas["Outlook"]>(`${path}/outlook`, looking),
    suggestion: () => request<Schemas["Suggestion"]>(`${path}/suggestion`),
    hint: () => request<Schemas["Hinted"]>(`${path}/hint`),
    concede: () => request<Done>(`${path}/concession?seat=${seat}`, {}),
    orders: () => request<Schemas["Reactions"]>(`${path}/orders?seat=${seat}`),
    setOrders: (orders: Schemas["Orders"]["orders"]) =>
      request<Schemas["Reactions"]>(`${path}/orders?seat=${seat}`, { orders }, "PUT"),
    reissue: () => request<Schemas["Invitation"]>(`${path}/seats/${seat}/invitation`, {}),
    standIn: (bot: string | null) => request<Done>(`${path}/seats/${seat}/stand-in`, { bot }, "PUT"),
  };
}

export type SeatApi = ReturnType<typeof seatApi>;

export interface Kept<T> {
  id: string;
  body: T;
  version: number;
  /** In seconds since 1970. */
  saved: number;
}

function shelf<T>(kind: string) {
  const path = `my/${kind}`;
  const contents = () => request<{ items: Kept<T>[]; damaged?: string[] }>(path);
  return {
    contents,
    list: () => contents().then(({ items }) => items),
    add: (...bodies: T[]) => request<{ items: Kept<T>[] }>(path, { bodies }).then(({ items }) => items),
    save: (id: string, body: T, version: number, monsters: Schemas["EditedMonster"][] = []) =>
      request<Schemas["Saved"]>(`${path}/${id}`, { body, version, monsters }, "PUT"),
    history: (id: string) => request<{ versions: Kept<T>[]; deleted: boolean }>(`${path}/${id}/versions`),
    remove: (id: string) => request<Done>(`${path}/${id}`, undefined, "DELETE"),
    restore: (id: string) => request<Done>(`${path}/${id}/restoration`, {}),
  };
}

export type Shelf<T> = ReturnType<typeof shelf<T>>;
export const myMonsters = shelf<Design>("monsters");
export const myMaps = shelf<MapPlan>("maps");
export const myRules = shelf<Rules>("rules");

export const rulesApi = {
  inForce: (choice = "") => request<Schemas["InForce"]>(`rules-in-force?choice=${choice}`),
  choose: (choice: string) => request<Done>("rules-in-force", { choice }, "PUT"),
  working: (document: Rules) => request<Schemas["WorkingRules"]>("checks/house-rules", { document }),
  roster: (document: Rules) => request<Schemas["ReadyMade"]>("refits/roster", { document }),
  refit: (design: Design, rules: Rules) =>
    request<Schemas["RefitOffer"]>("refits/monster", { design, rules }),
  consequences: (change: Schemas["RulesChange"]) =>
    request<Schemas["Consequences"]>("refits/consequences", change),
};

export const workshopApi = {
  sharedRules: (id: string) =>
    request<{ document: Rules }>(`monsters/${encodeURIComponent(id)}/rules`).then(({ document }) => document),
  shared: (id: string) => request<Design>(`monsters/${encodeURIComponent(id)}`),
  assess: (designs: Design[], rules: Rules, limit: number | null = null) =>
    request<Schemas["Assessments"]>("workshop/assessments", { designs, rules, limit }).then(
      (reply) => reply.assessments,
    ),
  import: (name: string, data: string, rules: Rules) =>
    request<Schemas["Imported"]>("workshop/import", { name, data, rules }),
  export: (designs: Design[], format: string, rules: Rules) =>
    request<Schemas["Text"]>("workshop/export", { designs, format, rules }),
  odds: (question: Schemas["ToWeigh"]) => request<Schemas["Weighed"]>("workshop/odds", question),
};

const STUDIES = "lab/studies";
const study = (id: string) => `${STUDIES}/${encodeURIComponent(id)}`;

export const labApi = {
  list: () => request<Schemas["Studies"]>(STUDIES).then(({ studies }) => studies),
  async start(asked: Schemas["NewStudy"]["study"]) {
    const setup = await playable(asked.setup as Setup, "rules" in asked ? asked.rules : []);
    return request<Schemas["StudyProgress"]>(STUDIES, { study: { ...asked, setup } });
  },
  read: (id: string) => request<Schemas["Findings"]>(study(id)),
  remove: (id: string) => request<Done>(study(id), undefined, "DELETE"),
  sample: (id: string, index: number) => request<Schemas["Replay"]>(`${study(id)}/samples/${index}`),
  worths: (rules: Rules) => request<Schemas["Worths"]>("lab/worths", { rules }),
  report: (id: string, format: string) => `api/${study(id)}/report.${format}`,
};
