import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const items = [
  'diving_gear',
  'diving_fill',
  'diving_tank_small',
  'diving_tank_medium',
  'diving_tank_large',
  'diving_tank_xl',
];
const source = (item: string) => readFileSync(new URL(`../../images/src/${item}.svg`, import.meta.url), 'utf8');
const icon = (item: string) => readFileSync(new URL(`../../images/${item}.png`, import.meta.url));

describe.each(items)('%s', (item) => {
  it('has an SVG source that needs no font and no other file', () => {
    expect(source(item)).toMatch(/^<svg [^>]*viewBox="0 0 256 256"/);
    expect(source(item)).not.toMatch(/<text|<image|font|href="[^#]/);
  });

  it('is a 256x256 PNG with alpha', () => {
    const png = icon(item);
    const rgbaColourType = 6;
    expect(png.toString('hex', 0, 8)).toBe('89504e470d0a1a0a');
    expect(png.readUInt32BE(16)).toBe(256);
    expect(png.readUInt32BE(20)).toBe(256);
    expect(png[25]).toBe(rgbaColourType);
  });
});

it('gives every item its own picture', () => {
  expect(new Set(items.map(source)).size).toBe(items.length);
  expect(new Set(items.map((item) => icon(item).toString('base64'))).size).toBe(items.length);
});
