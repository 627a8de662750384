import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { tooNewInScript } from './script-features.js';

/** A package's name, or the path of one of our files. */
function originOf(source) {
  return /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? source.replace(/^(\.\.\/)+/, '');
}

export function mapOf(folder, script) {
  const path = join(folder, 'maps', `${script}.map`);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { sources: [], mappings: '' };
}

function scriptsIn(folder) {
  return readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
}

/** Our own files that reach the browser. */
export function sourcesOfBundle(folder) {
  const origins = scriptsIn(folder).flatMap((script) => mapOf(folder, script).sources.map(originOf));
  return [...new Set(origins.filter((origin) => /^src\/.*\.tsx?$/.test(origin)))];
}

/** What the built scripts use that a browser at the floor lacks, each with the package or file that it came from. */
export function tooNewInBundle(folder) {
  return scriptsIn(folder).flatMap((script) => {
    const found = tooNewInScript(readFileSync(join(folder, 'assets', script), 'utf8'));
    const map = found.length > 0 && new SourceMap(mapOf(folder, script));
    return found.flatMap(({ feature, line, column, isGuess }) => {
      const origin = originOf(map.findEntry(line - 1, column).originalSource ?? script);
      // Our own files have types, which say exactly whose method is called.
      return isGuess && origin.startsWith('src/') ? [] : { feature, origin };
    });
  });
}
