export const MAX_GRID_NODES = 1500;

/** Scrolls a game list to its end in steps. Resolves to the most elements that the whole page had at any of them. */
export async function mostNodesWhileScrolling(page, steps) {
  const total = Number(await page.locator('[aria-setsize]').first().getAttribute('aria-setsize'));
  let most = 0;
  for (let step = 1; step <= steps; step++) {
    await page.evaluate((share) => {
      const { top, height } = document.querySelector('[aria-setsize]').parentElement.getBoundingClientRect();
      scrollTo(0, scrollY + top + height * share - innerHeight / 2);
    }, step / steps);
    await page.locator(`[aria-posinset="${Math.round((total * step) / steps)}"]`).waitFor();
    await page.locator('main li[aria-hidden]').first().waitFor({ state: 'detached' });
    most = Math.max(most, await page.locator('*').count());
  }
  return most;
}

export async function benchGrid(server, browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.url('lantern', '/rng'));
  await page.waitForSelector('html[data-ready]', { state: 'attached' });
  const most = await mostNodesWhileScrolling(page, 40);
  await page.close();
  return {
    name: 'Elements in the page, scrolling through 8,500 slots',
    result: `${most} at most`,
    target: `under ${MAX_GRID_NODES}`,
    met: most < MAX_GRID_NODES,
  };
}
