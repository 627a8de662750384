import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Checks the whole page against WCAG 2.2 AA. Loading axe costs more than running it, so each document gets it once. */
export async function violationsOf(page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => window.hasTestsAxe)) continue;
    await frame.evaluate(`${AXE}; window.hasTestsAxe = true`);
  }
  return page.evaluate(async () => {
    const { violations } = await window.axe.run(document, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}

export async function expectAccessible(page) {
  expect.soft(await violationsOf(page)).toEqual([]);
}
