import { CommandError } from '../command-error';
import { runTask } from '../database-options';
import { resultOf, siteCommand, type SiteOptions, siteTaskOf } from './site-command';

export const rollbackCommand = siteCommand('rollback', "Publish a revision's site files again.", '{revision}')
  .argument('<revision>', 'one that "marquee history" lists')
  .action(async (written: string, asked: string, options: SiteOptions) => {
    const [task, restored] = [await siteTaskOf(written, options), asked.trim().toLowerCase()];
    const { revision, draft } = await resultOf(
      runTask(options, 'restoreSite', { ...task, revision: restored }),
      task,
    );
    if (draft)
      throw new CommandError(
        `Nothing is published yet, since ${task.site} requires approval. The draft ${draft} is waiting for an admin in the Studio.`,
      );
    const other = revision === restored ? '' : ' It differs from that one, since other files have changed.';
    console.log(
      options.json
        ? JSON.stringify({ revision }, null, 2)
        : `Restored the site files of ${restored}. ${task.site} is now at revision ${revision}.${other}`,
    );
  });
