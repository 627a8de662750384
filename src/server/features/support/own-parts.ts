import { type Reader, textOf } from '@/server/platform/content/reader';
import { locationKey } from '@/server/tenants/compile/source-locations';
import { customName } from '@/shared/features/accounts/custom-fields/custom-field';
import { normalPath } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { gateOf, isInLanguage } from '@/shared/pages/when';
import { blocksIn, ownPagesOf } from '@/shared/pages/written-blocks';
import { type OwnPart, type PartKey, toSentenceCase } from '@/shared/support/site-part';
import { boundsOf } from '@/shared/tenant/schedule';
import type { When } from '@/shared/tenant/schemas/when';
import { menuItemsIn, type WrittenItem } from '@/shared/tenant/written-menus';

function whyNotNow(when: When | undefined, { tenant, language, nowMs }: Reader): string | undefined {
  if (!when) return undefined;
  if (!isInLanguage(when, language))
    return `it is for ${when.languages?.join(' and ')}, and this is ${language}`;
  const { startMs, endMs } = boundsOf(when, tenant.identity.timeZone);
  if (nowMs < startMs) return `it starts at ${when.startsAt}`;
  return nowMs < endMs ? undefined : `it ended at ${when.endsAt}`;
}

/** What follows from the `when` of a part and of all that it is inside. */
function conditionsOf(
  whens: readonly (When | undefined)[],
  reader: Reader,
): Pick<OwnPart, 'gates' | 'notNow'> {
  return {
    gates: whens.flatMap((when) => gateOf(when) ?? []),
    notNow: whens.map((when) => whyNotNow(when, reader)).find(Boolean),
  };
}

/** A built-in entry is only named here, since its own gate is in the browser's manifests. */
function menuItemPart({ item, menu, group, path }: WrittenItem, reader: Reader): OwnPart {
  const { files, definitions, sourceLocations } = reader.tenant;
  const link = item.link && (redirectsOf(files).get(normalPath(item.link)) ?? item.link);
  const target = link?.startsWith('/') ? normalPath(link) : undefined;
  const [page, route] = target ? [ownPagesOf(files).get(target), definitions.findRoute(target)] : [];
  const { gates, notNow } = conditionsOf([group?.when, item.when, page?.when], reader);
  const isDead = target !== undefined && !page && !route;
  const hidden = item.hidden || group?.hidden ? `menus.${menu} marks it "hidden"` : undefined;
  return {
    kind: 'menu',
    id: `${menu}#${path
      .filter((step) => typeof step === 'number')
      .map((index) => index + 1)
      .join('.')}`,
    name: textOf(item.label ?? '', reader),
    listed: { menu, group: group && textOf(group.label ?? '', reader), entry: item.entry },
    needs: [],
    writtenAt: sourceLocations[locationKey('layout.json', path)],
    gates: [...gates, ...(route?.gate ? [route.gate] : [])],
    notNow: hidden ?? (isDead ? `${target} is not a page of this site` : notNow),
  };
}

function customFieldParts(reader: Reader): OwnPart[] {
  const { files, sourceLocations } = reader.tenant;
  return (files['register.json']?.custom ?? []).map(({ id, label, enabled = true }, index) => ({
    kind: 'control',
    id: customName(id),
    name: `${textOf(label, reader)} field`,
    gates: [],
    needs: ['modal register'],
    notNow: enabled ? undefined : 'register.json does not enable it',
    writtenAt: sourceLocations[locationKey('register.json', ['custom', index])],
  }));
}

/** Each of the brand's own fields and pages, and each block and menu entry that its files list. A block's id is "/page#id", or its number there. */
export function ownPartsOf(reader: Reader): OwnPart[] {
  const { files, sourceLocations } = reader.tenant;
  const pages = ownPagesOf(files);
  const counts = new Map<string, number>();
  return [
    ...customFieldParts(reader),
    ...[...pages.values()].map(({ path, title, file, when }): OwnPart => ({
      kind: 'page',
      id: path,
      name: `${textOf(title, reader)} page ${path}`,
      needs: [],
      writtenAt: sourceLocations[locationKey(file, [])],
      ...conditionsOf([when], reader),
    })),
    ...blocksIn(files).map(({ block, parents, page, file, path }): OwnPart => {
      const number = (counts.get(page) ?? 0) + 1;
      counts.set(page, number);
      const [own, id] = [pages.get(page), `${page}#${block.id ?? number}`];
      const builtInPage: PartKey[] = own ? [] : [`page ${page}`];
      return {
        kind: 'block',
        id,
        name: `${toSentenceCase(block.type)} block ${id}`,
        proviso: reader.tenant.definitions.blocks[block.type]?.proviso,
        needs: [`block ${block.type}`, ...builtInPage],
        writtenAt: sourceLocations[locationKey(file, path)],
        ...conditionsOf([own?.when, ...[...parents, block].map(({ when }) => when)], reader),
      };
    }),
    ...menuItemsIn(files).flatMap((written) => (written.item.items ? [] : menuItemPart(written, reader))),
  ];
}
