import { z } from 'zod';
import { type Deed, rules } from '../engine/act.ts';
import { powerSchema } from '../engine/powers.ts';
import type { Arguments, Fields } from '../engine/rule.ts';
import { modeSchema } from '../engine/story/progress.ts';

const side = z.enum(['buy', 'sell']);
const page = z.int().nonnegative();

/** Screens that only look at a save, with their arguments. */
const viewFields = {
  menu: {},
  menuAside: {},
  close: {},
  bag: {},
  store: {},
  shelf: { side, page },
  counter: { side, item: z.string() },
  potions: {},
  recipe: { potion: z.string() },
  stories: { mode: modeSchema.nullable(), page },
  status: {},
  encounters: {},
  supplies: {},
  avatar: {},
  confirmGrow: { power: powerSchema },
  orders: {},
  journal: { tab: z.enum(['fish', 'feats', 'achievements']), page },
  help: {},
  privacy: {},
  confirmErase: {},
} satisfies Record<string, Fields>;

/** Actions that reach beyond one save, with their arguments. */
const errandFields = {
  leaderboard: { board: z.string() },
  offers: { page: page.default(0) },
  exportData: {},
  eraseData: { createdAt: z.int() },
} satisfies Record<string, Fields>;

/** Modals, with their arguments. */
const formFields = {
  askName: {},
  askQuantity: { side, item: z.string() },
} satisfies Record<string, Fields>;

type Tagged<Table extends Record<string, Fields>, Type extends keyof Table> = {
  [T in Type]: { type: T } & Arguments<Table[T]>;
}[Type];

export type ViewType = keyof typeof viewFields;
export type FormType = keyof typeof formFields;
export type ErrandType = keyof typeof errandFields;
export type Errand<Type extends ErrandType = ErrandType> = Tagged<typeof errandFields, Type>;
export type View<Type extends ViewType = ViewType> = Tagged<typeof viewFields, Type>;
export type Form<Type extends FormType = FormType> = Tagged<typeof formFields, Type>;

/** What a command or a control asks for: to change a save, to look at one, to reach beyond it, or to be asked for text. */
export type Action = Deed | View | Errand | Form;

export const isDeed = (action: Action): action is Deed => action.type in rules;
export const isView = (action: Action): action is View => action.type in viewFields;
export const isErrand = (action: Action): action is Errand => action.type in errandFields;
export const isForm = (action: Action): action is Form => action.type in formFields;

export const fieldsByType: ReadonlyMap<string, Fields> = new Map<string, Fields>([
  ...Object.entries(rules).map(([type, { fields }]) => [type, fields] as const),
  ...Object.entries(viewFields),
  ...Object.entries(errandFields),
  ...Object.entries(formFields),
]);
