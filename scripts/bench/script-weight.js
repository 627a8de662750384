import { FAMILY_BRANDS } from '../serve-samples.js';

/** The family's landing pages also have content blocks, named icons and nested menus, which no other page has to fetch. */
export const scriptBudgetOf = (id) => (FAMILY_BRANDS.includes(id) ? 152_000 : 140_000);

/** Every script that a page fetches until the network is quiet, with its size as sent. */
export async function scriptsFetched(page, url) {
  const responses = [];
  page.on('response', (response) => /\.js$/.test(response.url()) && responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForSelector('html[data-ready]', { state: 'attached' });
  const scripts = responses.map((response) => {
    const { 'content-encoding': encoding, 'content-length': length } = response.headers();
    return { url: response.url(), encoding, bytes: Number(length) };
  });
  return { scripts, bytes: scripts.reduce((total, { bytes }) => total + bytes, 0) };
}

export async function benchScriptWeight(server, browser, id) {
  const page = await browser.newPage();
  const { bytes } = await scriptsFetched(page, server.url(id));
  await page.close();
  return {
    name: `Landing page JavaScript, ${id}`,
    result: `${(bytes / 1000).toFixed(1)} kB brotli`,
    target: `${scriptBudgetOf(id) / 1000} kB or less`,
    met: bytes <= scriptBudgetOf(id),
  };
}
