import type { Scheduled } from '../../../../shared/tenant/schemas/content-parts';
import { quote } from '../findings';
import { rewardContentOf } from '../reward-content';
import { epochMsOf } from '../schedule';
import { suggest } from '../suggest';
import type { Rule } from './rule';

const SCHEDULED = [
  'content/banners.json',
  'content/announcements.json',
  'content/popups.json',
  'content/promotions.json',
] as const;

export const checkSchedules: Rule = ({ files }, findings) => {
  const timeZone = files['tenant.json']?.timeZone ?? 'UTC';
  for (const file of SCHEDULED) {
    files[file]?.forEach(({ startsAt, endsAt }: Scheduled, index: number) => {
      if (startsAt && endsAt && epochMsOf(endsAt, timeZone) <= epochMsOf(startsAt, timeZone))
        findings.error(
          file,
          [index, 'endsAt'],
          `endsAt ${endsAt} is not after startsAt ${startsAt}, so it would never show.`,
        );
    });
  }
};

export const checkContentIds: Rule = ({ files }, findings) => {
  const check = (file: string, entries: readonly { id: string }[] = [], ...path: string[]): void => {
    const ids = entries.map(({ id }) => id);
    ids.forEach((id, index) => {
      if (ids.indexOf(id) < index)
        findings.error(file, [...path, index, 'id'], `The id "${id}" is used twice. Rename one.`);
    });
  };
  for (const name of ['promotions', 'help', 'missions', 'vip'] as const)
    check(`content/${name}.json`, files[`content/${name}.json`]);
  check('content/points.json', files['content/points.json']?.items, 'items');
};

/** Every id that one file gives for something in another. */
export const checkContentReferences: Rule = ({ files }, findings) => {
  const { promotions, vip } = rewardContentOf(files);
  const known = { promotion: promotions.map(({ id }) => id), vipLevel: vip.map(({ id }) => id) };
  const check = (
    file: string,
    key: keyof typeof known,
    entries: readonly object[] = [],
    ...path: string[]
  ): void =>
    entries.forEach((entry: Partial<Record<typeof key, string>>, index) => {
      const id = entry[key];
      if (id === undefined || known[key].includes(id)) return;
      const what = key === 'promotion' ? 'promotion' : 'VIP level';
      findings.error(
        file,
        [...path, index, key],
        `${key}: there is no ${what} ${quote(id)}.${suggest(id, known[key])}`,
      );
    });
  for (const file of ['content/announcements.json', 'content/popups.json'] as const)
    check(file, 'promotion', files[file]);
  check('content/promotions.json', 'vipLevel', files['content/promotions.json']);
  check('content/points.json', 'vipLevel', files['content/points.json']?.items, 'items');
};
