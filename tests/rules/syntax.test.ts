import { evaluate } from '@humanwhocodes/momoa';
import fc from 'fast-check';
import JSON5 from 'json5';
import { describe, expect, it } from 'vitest';
import { parseText } from '../../src-server/settings/syntax';

fc.configureGlobal({ seed: 1, numRuns: 3000 });

// Format 1 was read by json5, so that is the measure of what must still open.
describe('the reader of settings', () => {
  const gap = fc.constantFrom(
    '',
    ' ',
    '\n',
    '\r\n',
    '\r',
    '\t',
    '\u00A0',
    '\uFEFF',
    '\u2028',
    '/* é * / */',
    '// "x" {\n',
  );
  const key = fc.constantFrom(
    'a',
    '"a b"',
    "'c'",
    '$_9',
    'é',
    'null',
    'true',
    'NaN',
    'Infinity',
    'nullable',
    '\\u0061b',
  );
  const simple = fc.constantFrom(
    ...['1', '-.5', '+5.', '0x1F', '1e-3', '-Infinity', 'NaN', 'null', 'true', 'false', '[]', '{}'],
    ...['"x"', "'\\''", '"\\u00e9\\x41\\q"', '"a\\\nb"', '"/* no */ // no"', '"\t"'],
  );
  const spaced = (part) => fc.tuple(gap, part, gap).map((parts) => parts.join(''));
  const listOf = (part, open, close) =>
    fc
      .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('', ','))
      .map(([parts, end]) => open + parts.join() + end + close);
  const { object } = fc.letrec((tie) => ({
    value: spaced(fc.oneof({ maxDepth: 3 }, simple, listOf(tie('value'), '[', ']'), tie('object'))),
    object: listOf(
      fc.tuple(spaced(key), tie('value')).map((pair) => pair.join(':')),
      '{',
      '}',
    ),
  }));

  it('opens whatever json5 does, with the same values', () => {
    fc.assert(
      fc.property(spaced(object), (text) => {
        expect(evaluate(parseText(text).tree.body)).toEqual(JSON5.parse(text));
      }),
    );
  });

  it('answers any damaged text with a line, or with what json5 would read', () => {
    const damage = fc.tuple(object, fc.nat(), fc.constantFrom('', '"', '{', '}', ']', '/*', '=', '\0', ',', '\\'));
    fc.assert(
      fc.property(damage, ([text, at, mark]) => {
        const damaged = text.slice(0, at % text.length) + mark + text.slice((at % text.length) + 1);
        const parsed = parseText(damaged);
        if (!parsed.error) return;
        expect(parsed.error).toMatch(/^line \d+: [^\n]+\.$/);
        expect(parsed.error).not.toContain('undefined');
        expect(() => JSON5.parse(damaged)).toThrow();
      }),
    );
  });
});
