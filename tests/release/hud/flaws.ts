/** Runs in the page. Names each text or drawing that leaves its place, leaves the screen or touches another. */
export function findFlaws(): string[] {
  const marks: { name: string; element: Element; box: DOMRect }[] = [];
  const shrink = new DOMMatrix(getComputedStyle(document.querySelector('[data-anchor]') ?? document.body).transform).a;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { textContent, parentElement: element } = walker.currentNode;
    if (!textContent?.trim() || !element) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    // A font's box is taller than its ink, by an amount that differs from font to font.
    const ink = Number.parseFloat(getComputedStyle(element).fontSize) * shrink * 0.8;
    const isCut = getComputedStyle(element).textOverflow === 'ellipsis';
    for (const { x, y, width, height } of (isCut ? element : range).getClientRects()) {
      marks.push({ name: textContent, element, box: new DOMRect(x, y + (height - ink) / 2, width, ink) });
    }
  }
  if (marks.length === 0) return ['nothing is shown'];
  for (const element of document.querySelectorAll('svg')) {
    marks.push({ name: `drawing ${element.dataset.icon ?? ''}`, element, box: element.getBoundingClientRect() });
  }

  const within = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const withinCircle = (inner: DOMRect, { x, y, width }: DOMRect): boolean =>
    [inner.left, inner.right].every((cornerX) =>
      [inner.top, inner.bottom].every(
        (cornerY) => Math.hypot(cornerX - x - width / 2, cornerY - y - width / 2) < width / 2 + 1,
      ),
    );
  const touch = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const flaws: string[] = [];
  const plates = '.panel, [data-testid=instruction], [data-testid=notes], [data-testid=surroundings]';
  for (const plate of document.querySelectorAll(plates)) {
    if (!within(plate.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight)))
      flaws.push('off the screen');
  }
  marks.forEach(({ name, element, box }, index) => {
    const disc = element.closest('[data-testid=disc]');
    const plate = element.closest(`[data-alert], ${plates}`);
    if (disc && !withinCircle(box, disc.getBoundingClientRect())) flaws.push(`${name} leaves the ring`);
    if (!plate || !within(box, plate.getBoundingClientRect())) flaws.push(`${name} leaves its field`);
    for (const other of marks.slice(index + 1)) {
      const ringAroundIt = disc && other.element.querySelector('[data-testid=notch]');
      const itsRing = element.querySelector('[data-testid=notch]') && other.element.closest('[data-testid=disc]');
      if (!ringAroundIt && !itsRing && touch(box, other.box)) flaws.push(`${name} touches ${other.name}`);
    }
  });
  return flaws;
}
