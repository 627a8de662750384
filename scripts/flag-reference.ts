import { SITE_PARTS } from '@/client/app/site-parts';
import { BUILT_IN_PROFILES } from '@/server/tenants/compile/jurisdictions';
import { FLAG_IDS, FLAGS } from '@/shared/app/definitions';
import { DEAD_ENDS } from '@/shared/features/accounts/dead-ends';
import { flagsOf } from '@/shared/support/site-part';
import type { FlagId } from '@/shared/tenant/flags';

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function flagRow(id: FlagId): string[] {
  const { meaning, default: isOn } = FLAGS[id];
  const forced = [...BUILT_IN_PROFILES.values()].flatMap(({ id: profile, flags }) =>
    flags?.[id] === undefined ? [] : `${profile} forces ${flags[id] ? 'on' : 'off'}`,
  );
  // Each registration field would otherwise repeat the flags of its dialog.
  const parts = SITE_PARTS.filter((part) => flagsOf(part).includes(id) && !part.id.endsWith('Field'));
  return [
    `\`${id}\``,
    [isOn ? 'on' : 'off', ...forced].join('; '),
    meaning,
    parts.flatMap(({ kind, name }) => (kind === 'call' ? [] : name)).join(', '),
    parts.flatMap(({ kind, name }) => (kind === 'call' ? `\`${name}\`` : [])).join(', '),
  ];
}

export function flagReference(): string {
  const groups = FLAG_IDS.filter((id) => !FLAGS[id].parent).flatMap((root) => [
    `## ${FLAGS[root].meaning}`,
    table(
      ['Flag', 'Default', 'Meaning', 'Screens that ask for it', 'Calls that ask for it'],
      FLAG_IDS.filter((id) => id === root || FLAGS[id].parent === root).map(flagRow),
    ),
  ]);
  const deadEnds = Object.entries(DEAD_ENDS).map(([name, { message }]) => [`\`${name}\``, message]);
  return `${[
    '# Flag reference',
    '`npm run generate` writes this page from the flag registry, the manifests and the endpoint table. The first flag\nof each table is the parent of the rest. [Flags](flags.md) says how they are set.',
    ...groups,
    '## Dead ends',
    '`marquee check` warns of these by name.',
    table(['Rule', 'Warning'], deadEnds),
  ].join('\n\n')}\n`;
}
