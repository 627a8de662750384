import { readFileSync } from 'node:fs';
import { expect } from './expect';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs in the page. Axe parses the same few colours for every text and each of its ancestors. */
function rememberColours() {
  const { prototype } = window.axe.commons.color.Color;
  const [parse, known] = [prototype.parseString, new Map()];
  prototype.parseString = function (text) {
    if (known.has(text)) return Object.assign(this, known.get(text));
    const { r, g, b, alpha } = parse.call(this, text);
    known.set(text, { r, g, b, alpha });
    return this;
  };
  window.hasTestsAxe = true;
}

/** Runs in the page. Each part of the frame around a page, as all that axe's verdict on it depends on. */
function describeShell() {
  window.shellParts = [
    ...document.querySelectorAll(
      ':is(header, footer, nav, aside):not(main *, header *, footer *, [role=dialog] *)',
    ),
  ].filter((part) => !part.matches(':hover, :focus-within'));
  return window.shellParts.map((part) => {
    const { color, backgroundColor, font } = getComputedStyle(part);
    return [
      [location.host, innerWidth, innerHeight, scrollY, color, backgroundColor, font],
      document.documentElement.cloneNode().outerHTML,
      Boolean(part.closest('[aria-hidden=true], [inert]')),
      // React numbers the ids anew in each story.
      part.outerHTML.replace(/_r_\w+_/g, ''),
    ].join();
  });
}

/** Most pages have the same header and footer, which are half of what axe would read. */
const passedParts = new Set();

/** Checks WCAG 2.2 AA. Loading axe costs more than running it, so each document gets it once. */
export async function violationsOf(page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => window.hasTestsAxe)) continue;
    await frame.evaluate(`${AXE}; (${rememberColours})()`);
  }
  const parts = await page.evaluate(describeShell);
  const violations = await page.evaluate(
    async (hasPassed) => {
      const exclude = window.shellParts.filter((_, index) => hasPassed[index]);
      const { violations } = await window.axe.run(
        { exclude },
        { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] },
      );
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    },
    parts.map((part) => passedParts.has(part)),
  );
  if (violations.length === 0) for (const part of parts) passedParts.add(part);
  return violations;
}

export async function expectAccessible(page) {
  expect.soft(await violationsOf(page)).toEqual([]);
}
