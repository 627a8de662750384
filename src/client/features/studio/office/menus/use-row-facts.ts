import { fitPhoneBar } from '@/client/runtime/arrange-menu';
import { useSite } from '@/client/runtime/use-api';
import { normalPath } from '@/shared/pages/page-path';
import { gateOf } from '@/shared/pages/when';
import { BUILT_INS } from '@/shared/site/built-ins';
import type { Gate } from '@/shared/tenant/gate';
import { localise } from '@/shared/tenant/localised-text';
import { useDraftFlags } from '../state/use-draft-flags';
import { useFacts } from '../state/use-facts';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import type { MenuRow } from './menu-rows';
import { type Absence, absenceOf, audienceNote, isFor } from './row-status';
import type { MenuEditor } from './use-menu';
import { useOwnWording } from './use-own-wording';
import { builtInEntry, isCategory } from './usual-menu';

export interface RowFacts {
  title: string;
  absence?: Absence;
  /** Who sees it or where it leads, where that is worth saying. */
  note?: string;
}

/** Gives what to say of each row of a menu: its name, and why it may not be on the site. */
export function useRowFacts({ name: menu, rows }: MenuEditor): (row: MenuRow) => RowFacts {
  const { languages } = useStudio();
  const { language, persona } = useView();
  const { categories } = useFacts();
  const brand = { ...useSite(), flags: useDraftFlags() };
  const standing = { brand, categories };
  const wording = useOwnWording();

  function gatesOf({ item: { entry, link, when } }: MenuRow): Gate[] {
    const page = BUILT_INS.pages.find(
      ({ path }) => link?.startsWith('/') && normalPath(path) === normalPath(link),
    );
    return [...(builtInEntry(entry, menu)?.gates ?? []), page?.gate, gateOf(when)].filter(
      (gate) => gate !== undefined,
    );
  }
  function ownAbsence(row: MenuRow): Absence | undefined {
    if (row.item.hidden) return { kind: 'hidden', text: 'Hidden' };
    const absence = absenceOf(gatesOf(row), builtInEntry(row.item.entry, menu), standing);
    const isEmpty = row.rows?.every((inner) => ownAbsence(inner));
    return absence ?? (isEmpty ? { kind: 'lacking', text: 'Nothing in it is shown' } : undefined);
  }

  const open = menu === 'phone' ? rows.filter((row) => !ownAbsence(row) && isFor(gatesOf(row), persona)) : [];
  const nodes = open.map(({ item, path }) => {
    const entry = builtInEntry(item.entry, menu);
    const isSpare = entry && isCategory(entry) && entry.link !== categories[0];
    return { id: item.entry, text: '', current: false, items: [], isNamed: Boolean(path), isSpare };
  });
  const { bar } = fitPhoneBar(nodes, []);
  const crowdedOut = open.filter(
    ({ item }, index) => item.entry !== 'menu' && !bar.some((node) => node === nodes[index]),
  );

  return (row) => {
    const { entry, label, link, when } = row.item;
    const full: Absence | undefined = crowdedOut.includes(row)
      ? { kind: 'full', text: 'No room on the bar' }
      : undefined;
    const builtIn = builtInEntry(entry, menu);
    const isSometimes = Boolean(when?.languages ?? when?.startsAt ?? when?.endsAt);
    return {
      title:
        localise(label ?? '', language, languages[0] ?? language) ||
        wording[builtIn?.wording ?? ''] ||
        builtIn?.name ||
        'Unnamed entry',
      absence: ownAbsence(row) ?? full,
      note:
        audienceNote(gatesOf(row)) ??
        (isSometimes ? `Only ${when?.languages ? 'in some languages' : 'between its dates'}` : link),
    };
  };
}
