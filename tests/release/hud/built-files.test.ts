import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findTooNew } from '../../../scripts/chromium-103';
import { BUILT_HUD } from '../../../scripts/hud-page';

function check(file, content) {
  const folder = mkdtempSync(join(tmpdir(), 'divegear-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), content);
  return findTooNew(folder);
}

describe('the built page', () => {
  it('is under 130 KB with its fonts', () => {
    const files = readdirSync(BUILT_HUD, { recursive: true });
    expect(files).toContainEqual(expect.stringMatching(/\.woff2?$/));
    expect(files.reduce((bytes, file) => bytes + statSync(join(BUILT_HUD, file)).size, 0)).toBeLessThan(130_000);
  });

  it('has nothing newer than Chromium 103', () => {
    expect(findTooNew(BUILT_HUD)).toEqual([]);
  });
});

describe('the check for Chromium 103', () => {
  it.each([
    ['a.css', 'a{-webkit-backdrop-filter:blur(2px)}', 'backdrop-filter'],
    ['a.css', 'a:has(b){top:0}', ':has'],
    ['a.css', 'a:nth-child(2 of .b){top:0}', ':nth-child'],
    ['a.css', '@container (min-width:1px){a{top:0}}', '@container'],
    ['a.css', '@media (width>=600px){a{top:0}}', '@media'],
    ['a.css', 'a{top:0;&:hover{top:1px}}', 'nested rule'],
    ['a.css', '@media print{a{b{top:0}}}', 'nested rule'],
    ['a.css', 'a{color:color-mix(in srgb,red,blue)}', 'color-mix'],
    ['a.css', 'a{color:oklch(.5 .1 20)}', 'oklch'],
    ['a.css', 'a{color:rgb(from red r g b)}', 'rgb(from'],
    ['a.css', 'a{background:linear-gradient(to top in oklab,red,blue)}', 'in oklab'],
    ['a.css', 'a{height:100dvh}', '100dvh'],
    ['a.css', 'a{top:-.5cqh}', 'cqh'],
    ['a.css', 'a{top:calc(1px*sin(1deg))}', 'sin('],
    ['a.css', 'a{top:0;translate:1px}', 'translate'],
    ['a.css', 'a{mask-image:none}', 'mask-image'],
    ['assets/a.css', 'a{text-wrap:balance}', 'text-wrap'],
    ['a.js', 'list.toSorted()', 'toSorted'],
    ['a.js', 'list?.with(0, 1)', 'with'],
    ['a.js', 'function f(){return Object.groupBy(a,b)}', 'Object.groupBy'],
    ['a.js', 'Promise\n  .withResolvers()', 'Promise.withResolvers'],
    ['a.js', 'map.values().filter(f)', '.values().filter'],
    ['a.js', 'a.style.backdropFilter = b', 'backdropFilter'],
    ['a.js', 'a.style.cssText = `scale: 2`', 'scale'],
    ['a.js', '/[a--b]/v', 'syntax'],
    ['a.js', '/(?i:a)/', 'syntax'],
    ['a.js', '{ using a = b() }', 'syntax'],
    ['a.js', 'import a from "a" with { type: "json" }', 'syntax'],
    ['a.html', '<style>a{rotate:1deg}</style>', 'rotate'],
    ['a.html', '<p style="width:1svw">', '1svw'],
    ['a.html', '<script>a.toReversed()</script>', 'toReversed'],
  ])('refuses %s with %j', (file, content, named) => {
    const findings = check(file, content);
    expect(findings).toEqual([expect.stringContaining(named)]);
    expect(findings[0]).toContain(join(file));
  });

  it.each([
    ['a.css', '/* :has(a) */a{transform:scale(2) rotate(1deg);--scale:1;content:"{oklch("}'],
    ['a.css', '@media (min-width:1px){a{inset:1rem;background:linear-gradient(red,blue)}}@keyframes a{to{top:0}}'],
    ['a.js', 'class A { static #a = 1; static { b ??= c.at(-1)?.findLast(d) } } Object.values(a).map(b)'],
    ['a.js', '// a.toSorted()\nconst a = "Object.groupBy", b = { scale: Math.round(1) }'],
  ])('accepts %s with %j', (file, content) => {
    expect(check(file, content)).toEqual([]);
  });
});
