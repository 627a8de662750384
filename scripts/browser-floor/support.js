import { createRequire } from 'node:module';
import { FLOOR } from './floor.js';

const require = createRequire(import.meta.url);

/** MDN's record of which browser has had which feature since when. */
const mdn = require('@mdn/browser-compat-data');

/** Browserslist knows only the newest Android browsers, so a desktop one's floor stands for them too. */
const MDN_NAMES = {
  chrome: ['chrome', 'chrome_android', 'webview_android'],
  firefox: ['firefox', 'firefox_android'],
  ios_saf: ['safari_ios', 'webview_ios'],
  samsung: ['samsunginternet_android'],
};

/** Pairs of a browser, as MDN names it, and its oldest supported version. */
export const OLDEST = Object.entries(FLOOR).flatMap(([browser, version]) =>
  (MDN_NAMES[browser] ?? [browser]).map((name) => [name, version]),
);

function isReached(release, version) {
  return Boolean(release) && parseFloat(release.replace('≤', '')) <= parseFloat(version);
}

/** The entry at a path such as `api.URL.canParse_static`, if MDN has one. */
export function featureAt(path) {
  return path
    .split('.')
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), mdn);
}

/** The browsers at the floor that lack a feature. `prefixes` are the vendor prefixes that it is also written with. */
export function browsersLacking(path, prefixes = []) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  const works = (entry, version) =>
    isReached(entry.version_added, version) &&
    !isReached(entry.version_removed, version) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return OLDEST.filter(
    ([browser, version]) => ![support[browser] ?? []].flat().some((entry) => works(entry, version)),
  ).map((pair) => pair.join(' '));
}

export function isTooNew(path, prefixes) {
  return browsersLacking(path, prefixes).length > 0;
}
