import * as z from 'zod';
import { BARE, COMPONENTS, type Component } from '../clothes';
import type { Vector } from '../maths';

// The kinds of value that settings have. Each error text completes "it must be ...".

const MOST_GROUPS = 200;
const MOST_GROUP_LETTERS = 200;

export function between(lowest: number, highest: number, what = 'a number'): z.ZodNumber {
  const error = `${what} from ${lowest} to ${highest}`;
  return z.number({ error }).min(lowest, { error }).max(highest, { error });
}

export function whole(lowest: number, highest: number, what = 'a whole number'): z.ZodNumber {
  return between(lowest, highest, what).int({ error: `${what} from ${lowest} to ${highest}` });
}

export function milliseconds(lowest: number, highest: number): z.ZodNumber {
  return whole(lowest, highest, 'a whole number of milliseconds');
}

export function oneOf<const T extends readonly string[]>(choices: T): z.ZodEnum<z.util.ToEnum<T[number]>> {
  return z.enum(choices, { error: `one of ${choices.map((choice) => `"${choice}"`).join(', ')}` });
}

export function matching(pattern: RegExp, error: string): z.ZodString {
  return z.string({ error }).regex(pattern, { error });
}

export function vector(limit: number): z.ZodType<Vector> {
  const part = between(-limit, limit);
  return z.tuple([part, part, part], { error: 'three numbers, like [0, 1, 0]' });
}

export function section<T extends z.ZodRawShape>(shape: T): z.ZodObject<T, z.core.$strict> {
  return z.strictObject(shape, { error: `an object in { }, with keys like "${Object.keys(shape)[0]}"` });
}

export const flag = z.boolean({ error: 'true or false, without quotes' });
export const color = matching(/^#[0-9a-fA-F]{6}$/, 'a colour like "#7fdbff"');
export const key = matching(/^\w{0,24}$/, 'a key name like "J" or "F7", or "" for none');
export const groups = z
  .record(
    z.string().max(MOST_GROUP_LETTERS, { error: `at most ${MOST_GROUP_LETTERS} letters` }),
    whole(0, 1000, 'a grade'),
    {
      error: 'jobs with their lowest grade, like { "police": 0 }',
    },
  )
  .refine((jobs) => Object.keys(jobs).length <= MOST_GROUPS, { error: `at most ${MOST_GROUPS} jobs` });
export const resourceName = matching(/^[\w.-]{1,64}$/, '"auto", or the name of a resource');
// An inventory may find a definition by any case, but announces its use in lower case.
export const itemName = matching(/^[a-z\d_-]{1,64}$/, 'an item name in lower case, of letters, digits, _ and -');
export const swimSpeed = between(1, 1.49);

export function orFalse<T>(schema: z.ZodType<T>, like: string): z.ZodType<T | false> {
  return z.union([schema, z.literal(false)], { error: `like ${like}, or false for none` });
}

const piece = z.tuple([whole(0, 65_535), whole(0, 255)], { error: '[drawable, texture], like [243, 0]' });
const pieces = Object.fromEntries(Object.keys(COMPONENTS).map((name) => [name, piece.optional()]));
const headwear = z.tuple([whole(BARE, 65_535), whole(BARE, 255)], { error: '[drawable, texture], like [26, 0]' });
const outfit = section({
  ...(pieces as Record<Component, z.ZodOptional<typeof piece>>),
  hat: headwear.optional(),
  glasses: headwear.optional(),
});

export const wetsuit = z.union([section({ male: outfit.optional(), female: outfit.optional() }), z.boolean()], {
  error: 'true, false, or like { "male": { "top": [243, 0] } }',
});

export const placementShape = {
  model: matching(/^[\w-]{1,64}$/, 'a model name like "p_s_scuba_tank_s"').describe('The model.'),
  bone: whole(0, 65535, 'a bone id').describe('The id of the bone that it hangs on.'),
  offset: vector(5).describe('Metres from the bone.'),
  rotation: vector(360).describe('Degrees.'),
};

export type Placement = z.output<z.ZodObject<typeof placementShape>>;

export const PROP_SAMPLE = '{ "offset": [0, 0, 0] }';

/** Whatever the owner leaves out keeps its default. */
export function placement(defaults: Placement): z.ZodType<Placement | false> {
  const complete = section({
    model: placementShape.model.default(defaults.model),
    bone: placementShape.bone.default(defaults.bone),
    offset: placementShape.offset.default(defaults.offset),
    rotation: placementShape.rotation.default(defaults.rotation),
  });
  return orFalse(complete, PROP_SAMPLE).default(defaults);
}
