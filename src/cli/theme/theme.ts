import { constants, copyFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { parseJson } from '@/server/tenants/compile/reading/parse-json';
import { readSettings } from '@/server/tenants/compile/reading/read-settings';
import { checkThemeColours } from '@/server/tenants/compile/theme/theme-rules';
import { isClutter } from '@/server/tenants/sources/folder';
import { suggest } from '@/shared/suggest';
import { Findings, formatProblem, isError, type Problem } from '@/shared/tenant/findings';
import { ThemeFile } from '@/shared/tenant/schemas/theme';
import { CommandError } from '../command-error';
import { replaceFile } from '../replace-file';
import { existingTenantsFolder, tenantsOption } from '../tenants-folder';
import { IMPORTED_KEYS, type Mapping, type MappingOptions, mapTokens, NO_KEY } from './map-tokens';
import { editedTheme, modesIn, typefacesIn } from './theme-file';
import { readTokenFiles } from './token-files';
import { nameOf, type TokenFiles, type TokenTheme } from './token-sets';
import { openChoices, themesNamed } from './token-themes';

interface Options {
  map?: string[];
  theme?: string[];
  dryRun?: boolean;
  json?: boolean;
  tenants: string;
}

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function oneOf(noun: string, name: string, names: string[]): string {
  if (names.includes(name)) return name;
  throw new CommandError(`There is no ${noun} "${name}".${suggest(name, names)}`);
}

function chosenTokens(pairs: readonly string[], { sets }: TokenFiles): Map<string, string> {
  const names = sets.flatMap(({ tokens }) => tokens.map(nameOf));
  return new Map(
    pairs.map((pair) => {
      const [, key, token] = /^(.+?)=\{?(.+?)\}?$/.exec(pair) ?? [];
      if (!key || !token) throw new CommandError('Write --map as KEY=TOKEN, such as brand=color.teal.600.');
      // Figma shows a variable's groups with slashes between them.
      const dotted = token.replace(/\s*\/\s*/g, '.');
      const name = [token, dotted, `${dotted}.$root`].find((each) => names.includes(each)) ?? dotted;
      return [oneOf('key', key, IMPORTED_KEYS), oneOf('token', name, names)];
    }),
  );
}

function wantedThemes(names: readonly string[], { themes }: TokenFiles): TokenTheme[] {
  return names.flatMap((name) => {
    const named = themesNamed(themes, name);
    if (named.length > 0) return named;
    throw new CommandError(
      `There is no theme "${name}".${suggest(name, [...new Set(themes.map((theme) => theme.name))])}`,
    );
  });
}

/** A choice that changes nothing in theme.json, as between sizes for phones and desktops, need not be made. */
function refuseOpenChoices(files: TokenFiles, options: MappingOptions): void {
  const resultWith = (theme: TokenTheme): string =>
    JSON.stringify(
      mapTokens(files, { ...options, themes: [...options.themes, theme] }).mapped.map(({ key, value }) => [
        key,
        value,
      ]),
    );
  const lists = openChoices(files, options.themes)
    .filter((themes) => new Set(themes.map(resultWith)).size > 1)
    .map((themes) => `  ${themes.map(({ name }) => `--theme "${name}"`).join(' or ')}`);
  if (lists.length > 0)
    throw new CommandError(
      ['These files hold more than one design, so nothing was written. Choose with:', ...new Set(lists)].join(
        '\n',
      ),
    );
}

const NO_BRAND = 'No brand colour was found, so "brand" stays as it was. Name one with --map brand=TOKEN.';

/** What `check` would say of the colours. Any other problem in the file is not the import's. */
function colourProblems(id: string, text: string, { mapped }: Mapping): Problem[] {
  const findings = new Findings(id);
  const { value: written, lineOf } = parseJson(text);
  findings.setLines('theme.json', lineOf);
  const { value, invalidKeys } = readSettings('theme.json', ThemeFile, written, new Map(), {
    error: () => undefined,
  });
  const valid = Object.entries(value as object).filter(([key]) => !invalidKeys.has(key));
  checkThemeColours(Object.fromEntries(valid), findings);
  if (!mapped.some(({ key }) => key === 'brand')) findings.warn('theme.json', ['brand'], NO_BRAND);
  return findings.problems;
}

function describe({ mapped, left }: Mapping): string[] {
  const unneeded = left.filter(({ reason }) => reason === NO_KEY).map(({ token }) => token);
  return [
    `Mapped ${mapped.length}:`,
    ...mapped.map(({ key, value, token }) => `  ${key.padEnd(17)} ${String(value).padEnd(9)} from ${token}`),
    `Left ${left.length}${left.length > 0 ? ':' : '.'}`,
    ...left
      .filter(({ reason }) => reason !== NO_KEY)
      .map(({ token, file, line, reason }) => `  ${token} (${file}:${line}): ${reason}.`),
    ...(unneeded.length > 0
      ? [
          `  No key of theme.json has a name like these. --map KEY=TOKEN uses one: ${[...new Set(unneeded)].join(', ')}`,
        ]
      : []),
  ];
}

async function importTokens(written: string, paths: string[], options: Options): Promise<void> {
  const directory = existingTenantsFolder(options.tenants);
  const id = oneOf(
    'tenant',
    basename(written),
    readdirSync(directory).filter((name) => !isClutter(name)),
  );
  const files = readTokenFiles(paths);
  const file = join(directory, id, 'theme.json');
  const choices = {
    typefaces: await typefacesIn(join(directory, id)),
    chosen: chosenTokens(options.map ?? [], files),
    themes: wantedThemes(options.theme ?? [], files),
    ownModes: modesIn(file),
  };
  refuseOpenChoices(files, choices);
  const mapping = mapTokens(files, choices);
  const { text, heldTokens } = editedTheme(file, mapping.mapped);
  const problems = colourProblems(id, text, mapping);
  const fails = mapping.mapped.length === 0 || problems.some(isError);
  const writes = !fails && !options.dryRun;
  const backup = writes && heldTokens ? `${file}.orig` : undefined;
  if (backup) copyFileSync(file, backup, constants.COPYFILE_EXCL);
  if (writes) await replaceFile(file, text);
  const outcome = writes
    ? `Wrote ${file}.${backup ? ` The tokens that it held are in ${backup}.` : ''}`
    : 'Nothing was written.';
  console.log(
    options.json
      ? JSON.stringify({ file, written: writes, backup, ...mapping, problems }, null, 2)
      : [...describe(mapping), ...problems.map(formatProblem), outcome].join('\n'),
  );
  if (fails) process.exitCode = 1;
}

export const themeCommand = new Command('theme')
  .description("Work with a brand's theme.")
  .addCommand(
    new Command('import')
      .description('Write design tokens (DTCG, Figma, Tokens Studio) into theme.json.')
      .argument('<id>', 'the tenant or family')
      .argument('<files...>', 'token files, or folders of them')
      .option('--map <key=token>', 'take this token for a key of theme.json (repeatable)', repeatable)
      .option(
        '--theme <name>',
        'use this Figma mode, resolver context or Tokens Studio theme (repeatable)',
        repeatable,
      )
      .option('--dry-run', 'write nothing')
      .option('--json', 'print {file, written, mapped, left, problems}')
      .addOption(tenantsOption())
      .action(importTokens),
  );
