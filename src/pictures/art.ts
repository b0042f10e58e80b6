import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath, yamlFilesIn } from '../paths.ts';
import { readText } from '../text-file.ts';

const n = z.number();
const colour = z.string().regex(/^#[0-9a-f]{6}([0-9a-f]{2})?$/i, 'write a colour as "#rrggbb" or "#rrggbbaa"');
const solid = z.string().regex(/^#[0-9a-f]{6}$/i, 'write this colour as "#rrggbb"');
const paint = z.union([colour, z.array(colour).min(2)]);
const spot = z.tuple([n, n, n]);

const layer = z.union([
  z.strictObject({ glow: spot, colour: solid }),
  z.strictObject({ rays: spot, colour: solid }),
  z.strictObject({ icon: z.string(), at: z.array(spot), paint, halo: colour.optional() }),
  z.strictObject({ shape: z.string(), paint, halo: colour.optional() }),
  z.strictObject({ line: z.string(), width: n.positive(), colour }),
  z.strictObject({ waves: z.tuple([n, n, n.positive()]), paint }),
  z.strictObject({ towers: z.array(z.tuple([n, n, n.positive()])), paint, windows: colour }),
  z.strictObject({
    motes: z.int().positive(),
    within: z.tuple([n, n, n, n]),
    stretch: n.positive().optional(),
    colour,
  }),
]);
const scene = z.strictObject({ sky: paint, shade: solid, layers: z.array(layer) });
const portrait = z.strictObject({
  portrait: z.array(layer),
  light: solid,
  deep: solid,
  props: z.tuple([z.string(), z.string()]),
});
const landmark = z.strictObject({
  landmark: z.array(layer),
  /** How many of the town's rows of towers stand in front of it. */
  behind: z.int().min(0).max(2).default(0),
});
const scenesSchema = z.record(z.string(), z.union([scene, portrait, landmark]));
const emblem = z.strictObject({ icon: z.string(), light: solid, deep: solid });
const potion = emblem.extend({ unites: z.array(z.string()).optional() });
const fin = z.tuple([z.enum(['sickle', 'round', 'fringe', 'spiny', 'quills']), n, n, n]);
const build = z.strictObject({
  light: solid,
  deep: solid,
  fins: solid.optional(),
  ink: colour.optional(),
  back: z.array(n).min(2),
  belly: z.array(n).min(2).optional(),
  bend: n.optional(),
  snout: z.enum(['pointed', 'round', 'blunt']).default('round'),
  head: n.optional(),
  gape: n.optional(),
  eye: spot.default([11, -0.3, 3.4]),
  bill: n.optional(),
  barbels: n.optional(),
  tail: z.tuple([z.enum(['forked', 'crescent', 'fan', 'round', 'shark', 'veil']), n, n]).optional(),
  above: z.array(fin).optional(),
  below: z.array(fin).optional(),
  flipper: n.optional(),
  marks: z
    .partialRecord(z.enum(['bars', 'saddles', 'stripes', 'spots', 'patches', 'lights', 'scales']), z.int().positive())
    .optional(),
  extra: z.string().optional(),
  threads: z.string().optional(),
  blaze: z.string().optional(),
});
const ornament = z.strictObject({ icon: z.string(), size: n.positive(), paint });
const frame = z.strictObject({
  width: n.positive(),
  paint,
  trim: colour,
  grain: colour.optional(),
  corners: ornament,
  studs: ornament.optional(),
  crest: ornament.optional(),
});

/** Entries by id, and the default for any id that has none. */
const section = <Entry extends z.ZodType>(entry: Entry) => z.object({ default: entry }).catchall(entry);
const artSchema = z.strictObject({
  places: section(scene),
  potions: section(potion),
  items: section(emblem),
  frames: z.record(z.string(), frame),
});
const fishSchema = section(z.union([emblem, build]));

export type Art = z.infer<typeof artSchema> & {
  fish: z.infer<typeof fishSchema>;
  scenes: Map<string, Scenery | Portrait | Landmark>;
};
export type Layer = z.infer<typeof layer>;
export type Scenery = z.infer<typeof scene>;
export type Portrait = z.infer<typeof portrait>;
export type Landmark = z.infer<typeof landmark>;
export type Emblem = z.infer<typeof emblem>;
export type Build = z.infer<typeof build>;
export type Fin = z.infer<typeof fin>;
export type Fish = Emblem | Build;
export type Frame = z.infer<typeof frame>;
export type Paint = z.infer<typeof paint>;
/** A centre and a size. */
export type Placement = z.infer<typeof spot>;

function read<Value>(path: string, schema: z.ZodType<Value>): Value {
  // Compiling a schema pays only with many uses.
  const result = schema.safeParse(parse(readText(path)), { jitless: true });
  if (!result.success) throw new Error(`${path}: ${z.prettifyError(result.error)}`);
  return result.data;
}

export function loadArt(): Art {
  const scenes = yamlFilesIn('content', 'pictures', 'art').flatMap((path) => Object.entries(read(path, scenesSchema)));
  const fish = read(packagePath('content', 'fish-art.yaml'), fishSchema);
  return { ...read(packagePath('content', 'art.yaml'), artSchema), fish, scenes: new Map(scenes) };
}
