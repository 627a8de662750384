import { type Selector, type Targets, transform } from 'lightningcss';
import { browserslist } from '../../../../../package.json';
import { Unreadable } from '../reading/unreadable';
import { withResizedPictures } from './css-pictures';

const TARGETS: Targets = Object.fromEntries(
  browserslist.map((query) => {
    const [browser = '', version = ''] = query.split(' >= ');
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return [browser, (major << 16) | (minor << 8)];
  }),
);

/** Adds an id's weight, as `:not(#_)`, so that a brand's rule wins over any of the site's wherever that is written. */
function weighted(selector: Selector): Selector {
  const pseudoElement = selector.findIndex(({ type }) => type === 'pseudo-element');
  return selector.toSpliced(pseudoElement < 0 ? selector.length : pseudoElement, 0, {
    type: 'pseudo-class',
    kind: 'not',
    selectors: [[{ type: 'id', name: '_' }]],
  });
}

/** The CSS as the oldest supported browsers read it: flat, and with their prefixes. Throws `Unreadable` at a syntax error. */
export function lowerCss(css: string): { code: Uint8Array; warnings: Unreadable[] } {
  try {
    const { code, warnings } = transform({ filename: '', code: Buffer.from(css), targets: TARGETS });
    return { code, warnings: warnings.map(({ message, loc }) => new Unreadable(message, loc.line)) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Unreadable(`Not valid CSS: ${message}.`, loc?.line);
  }
}

/** A brand's checked style sheets as the text of one `<style>` element. */
export function buildCss(sheets: readonly string[]): string {
  const built = sheets.map((sheet) => {
    const options = { filename: '', code: lowerCss(sheet).code, targets: TARGETS, minify: true };
    return Buffer.from(transform({ ...options, visitor: { Selector: weighted } }).code).toString();
  });
  // An escaped slash means the same to CSS, and cannot end the element.
  return built.map(withResizedPictures).join('').replaceAll('</', '<\\/');
}
