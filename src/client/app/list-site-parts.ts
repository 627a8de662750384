import type { Control, MenuEntry, MenuName, Route, Target } from '@/client/runtime/manifest';
import type { Endpoint } from '@/shared/api/endpoint';
import type { SiteInfo } from '@/shared/api/site-info';
import { PASSWORD_GATE } from '@/shared/features/protection/barriers';
import { keyOf, toSentenceCase, type SitePart } from '@/shared/support/site-part';
import { type Gate, SIGNED_IN } from '@/shared/tenant/gate';
import { englishSource } from '@/shared/wording/english';
import { ASSEMBLY } from './features';

/** Kept out of the manifests, since players' browsers have no use for them. */
const CONTROLS = Object.values(
  import.meta.glob<readonly Control[]>('../features/*/controls.ts', {
    eager: true,
    import: 'CONTROLS',
  }),
).flat();

type Call = Pick<Endpoint, 'method' | 'path' | 'gate' | 'alwaysAnswers' | 'duringForcedChange'>;

export type PlayerCalls = Record<string, Call>;

interface MenuFacts {
  name: string;
  gate?: Gate;
  footerBlock?: SiteInfo['layout']['footer'][number];
}

const MENUS: Record<MenuName, MenuFacts> = {
  top: { name: 'top menu' },
  phone: { name: 'phone bar' },
  account: { name: 'account menu', gate: SIGNED_IN },
  centre: { name: 'member centre menu' },
  tools: { name: 'header' },
  sideBar: { name: 'side bar' },
  legal: { name: 'footer' },
  products: { name: 'footer', footerBlock: 'products' },
  help: { name: 'footer', footerBlock: 'help' },
  contacts: { name: 'footer', footerBlock: 'contacts' },
  vendors: { name: 'footer', footerBlock: 'vendors' },
  official: { name: 'footer', footerBlock: 'officialDomains' },
};

function gatesOf(target: Target | undefined, ...own: (Gate | undefined)[]): Gate[] {
  const part = target && ('link' in target ? ASSEMBLY.findRoute(target.link) : ASSEMBLY.modals[target.modal]);
  return [...own, part?.gate].filter((gate) => gate !== undefined);
}

function pagePart({ path, title, gate }: Route): SitePart {
  const sharesTitle = ASSEMBLY.routes.some((other) => other.title === title && other.path !== path);
  const name = `${(title && englishSource(title)) ?? 'Home'} page${sharesTitle ? ` ${path}` : ''}`;
  return { kind: 'page', id: path, name, gates: gatesOf(undefined, gate, PASSWORD_GATE) };
}

export function nameOfEntry({ label }: MenuEntry): string {
  return typeof label === 'string' ? (englishSource(label) ?? label) : label.text;
}

export function menuPart(entry: MenuEntry): SitePart {
  const {
    menus: [menu = 'top'],
    label,
    gate,
    target,
  } = entry;
  const { name, gate: menuGate, footerBlock } = MENUS[menu];
  const key = typeof label === 'string' ? label : label.text;
  return {
    kind: 'menu',
    id: `${menu} ${key}`,
    name: `${nameOfEntry(entry)} (${name})`,
    gates: gatesOf(target, menuGate, gate),
    leftOut: ({ layout }) =>
      footerBlock && !layout.footer.includes(footerBlock)
        ? `layout.json does not list the footer block "${footerBlock}"`
        : undefined,
  };
}

function blockPart([type, { gate }]: [string, { gate?: Gate }]): SitePart {
  return {
    kind: 'block',
    id: type,
    name: `${toSentenceCase(type)} block`,
    gates: gatesOf(undefined, gate),
    leftOut: ({ layout }) =>
      layout.landing.some((block) => block.type === type)
        ? undefined
        : 'neither layout.json nor any page lists it',
  };
}

function callPart([id, { method, path, gate, alwaysAnswers, duringForcedChange }]: [string, Call]): SitePart {
  return {
    kind: 'call',
    id,
    name: `${method} ${path}`,
    gates: gatesOf(undefined, gate, gate?.audience && !duringForcedChange ? PASSWORD_GATE : undefined),
    alwaysAnswers,
  };
}

function withBarriers(part: SitePart): SitePart {
  const needed = CONTROLS.filter(({ neededBy }) => neededBy?.includes(keyOf(part)));
  return { ...part, gates: [...part.gates, ...needed.map(({ gate }) => ({ unless: gate?.unless }))] };
}

/** Every part of the site with its gates, read from the manifests and these calls. */
export function listSiteParts(calls: PlayerCalls): readonly SitePart[] {
  return [
    ...CONTROLS.map(({ target, gate, ...control }): SitePart => ({
      ...control,
      kind: 'control',
      gates: gatesOf(target, gate),
    })),
    ...ASSEMBLY.features.flatMap(({ menu = [] }) => menu).map(menuPart),
    ...ASSEMBLY.routes.map(pagePart),
    ...Object.entries(ASSEMBLY.modals).map(([id, { gate }]): SitePart => ({
      kind: 'modal',
      id,
      name: `${toSentenceCase(id)} dialog`,
      gates: gatesOf(undefined, gate),
    })),
    ...Object.entries(ASSEMBLY.blocks).map(blockPart),
    ...Object.entries(calls).map(callPart),
  ].map(withBarriers);
}
