import { Id } from '@/shared/api/parts';
import { quote } from '@/shared/tenant/findings';
import { CommandError } from '../command-error';
import { runTask } from '../database-options';
import { resultOf, siteCommand, type SiteOptions, siteTaskOf } from './site-command';

export const publishCommand = siteCommand(
  'publish',
  'Publish a draft. On an error or a clash, nothing changes.',
  '{revision}',
)
  .argument('<draft>', 'its id, as "marquee draft" printed it')
  .action(async (written: string, draft: string, options: SiteOptions) => {
    const [task, id] = [await siteTaskOf(written, options), draft.trim().toLowerCase()];
    if (!new RegExp(Id.pattern ?? '').test(id))
      throw new CommandError(`${quote(draft)} is not the id of a draft.`);
    const { revision } = await resultOf(runTask(options, 'publishSite', { ...task, id }), task);
    console.log(
      options.json
        ? JSON.stringify({ revision }, null, 2)
        : `Published ${task.site} as revision ${revision}.`,
    );
  });
