import { describe, expect, it } from 'vitest';
import { ownLanguages, withFlag } from '../../../sim/pool/config-text';

describe("the pool's edits to config.jsonc", () => {
  it.each([
    ['{}', '{ "wetsuit": true,}'],
    ['// {\n{\n  // "wetsuit": false,\n}', '// {\n{ "wetsuit": true,\n  // "wetsuit": false,\n}'],
    ['{ wetsuit: false /* mine */ }', '{ wetsuit: true /* mine */ }'],
    ['{ "tanks": { "a": { "wetsuit": false } } }', '{ "wetsuit": true, "tanks": { "a": { "wetsuit": false } } }'],
    ['{ "wetsuit": { "male": {} } }', null],
    ['{ "wetsuit" false }', null],
  ])('switch a flag on in %j, or leave the text alone', (before, after) => {
    expect(withFlag(before, 'wetsuit', true)).toBe(after);
  });

  it("find the languages of the owner's texts", () => {
    const texts = ['{ texts: { pl: {}, "zh-cn": {} } }', '{ "texts": 5 }', '{'];
    expect(texts.map(ownLanguages)).toEqual([['pl', 'zh-cn'], [], []]);
  });
});
