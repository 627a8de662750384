import { expect as base } from '@playwright/test';

/**
 * After each try that fails, Playwright's matcher describes the page for its report, which can take longer than the
 * page takes to get ready. So `quietly` asks the same in another way, and the matcher runs only if that fails.
 */
function tryFirst(name, quietly) {
  return async function (locator, ...rest) {
    if (this.isNot) await base(locator).not[name](...rest);
    else await quietly(locator, ...rest).catch(() => base(locator)[name](...rest));
    return { pass: !this.isNot, message: () => name };
  };
}

/** Given a list, the matchers for text describe nothing, but `toContainText` then allows several elements. */
function textAsList(name) {
  return tryFirst(name, async (locator, text, options) => {
    await base(locator)[name]([text].flat(), options);
    if (!Array.isArray(text) && (await locator.count()) > 1) throw new Error('Several elements match');
  });
}

export const expect = base.extend({
  toBeVisible: tryFirst('toBeVisible', (locator, options) => locator.waitFor(options)),
  toContainText: textAsList('toContainText'),
  toHaveText: textAsList('toHaveText'),
});
