import { basename, join, resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { runTask } from '../database-options';
import { readDraftFolder } from './read-draft-folder';
import { formatSiteProblem, resultOf, siteCommand, type SiteOptions, siteTaskOf } from './site-command';

interface Options extends SiteOptions {
  from: string;
  name?: string;
  origin?: string;
}

function readOrigin(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Write it like http://acme.localhost:3000.');
}

export const draftCommand = siteCommand(
  'draft',
  'Make a draft of the site files in a folder, laid over the brand.',
  '{draft, previewUrl, problems}',
)
  .requiredOption('--from <dir>', 'any part of any site file')
  .option('--name <name>', "what the Studio calls it; by default, the folder's name")
  .addOption(
    new Option('--origin <url>', "the start of the preview's address; by default, the main domain").argParser(
      readOrigin,
    ),
  )
  .action(async (written: string, options: Options) => {
    const task = await siteTaskOf(written, options);
    const layer = readDraftFolder(options.from, join(task.directory, task.site));
    const name = options.name ?? basename(resolve(options.from));
    const { draft, previewPath, domain, problems } = await resultOf(
      runTask(options, 'draftSite', { ...task, layer, name }),
      task,
    );
    const previewUrl = (options.origin ?? `https://${domain}`) + previewPath;
    if (options.json) return console.log(JSON.stringify({ draft, previewUrl, problems }, null, 2));

    const next = problems.some(({ severity }) => severity === 'error')
      ? 'It cannot be published until its errors are mended.'
      : `To publish it: marquee publish ${task.site} ${draft}`;
    const found = problems.map((problem) => formatSiteProblem(problem, task.site));
    console.log([...found, `Draft    ${draft}`, `Preview  ${previewUrl}`, next].join('\n'));
  });
