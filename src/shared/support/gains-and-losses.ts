import { type Audience, AUDIENCES } from '../tenant/gate';
import type { MemberFact } from '../tenant/member-facts';
import { OTHER_ENTRIES, SITE_MENUS } from '../tenant/menus';
import { explain } from './explain';
import { type PlainPart, plainPart } from './plain-parts';
import { keyOf, type OwnPart, type SitePart } from './site-part';
import { type Situation, viewerAt } from './situation';

/** Every part of a site: the platform's and the brand's own. */
export type PartsOf = (situation: Situation) => SitePart[];

/** What the same people all gain, or all lose. */
export interface Effect {
  change: 'gain' | 'lose';
  audiences: Audience[];
  /** In plain words, the most noticeable first: "the Register button". */
  things: string[];
}

type Seen = PlainPart & Pick<SitePart, 'kind' | 'id'>;

/** What each persona is shown. A brand without trial accounts has no such persona. */
export type SiteView = Partial<Record<Audience, Seen[]>>;

/** The facts that open parts of the site, so that nothing which some member sees is missed. */
const FACTS: MemberFact[] = ['hasUpline', 'dividend', 'dailyWage', 'hourlySalary', 'realTimeSalary'];

const BY_NOTICE: SitePart['kind'][] = ['control', 'page', 'block', 'menu', 'modal'];

export function viewOfSite(situation: Situation, partsOf: PartsOf): SiteView {
  const view: SiteView = {};
  for (const audience of AUDIENCES) {
    const viewer = viewerAt(situation.site, audience, FACTS);
    if (viewer.audience !== audience) continue;
    const theirs: Situation = { ...situation, viewer, status: 'normal' };
    const parts = partsOf(theirs);
    view[audience] = parts.flatMap((part) => {
      const plain = plainPart(part, parts);
      return plain && explain(part, theirs).shown ? { ...plain, kind: part.kind, id: part.id } : [];
    });
  }
  return view;
}

/** Those of `these` that `others` lacks. Parts of one identity are counted, so a second banner block is a gain. */
function onlyIn(these: readonly Seen[], others: readonly Seen[]): Seen[] {
  const left = new Map<string, number>();
  for (const { identity } of others) left.set(identity, (left.get(identity) ?? 0) + 1);
  const extra = these.flatMap((part) => {
    const count = left.get(part.identity);
    if (count === undefined) return part;
    left.set(part.identity, count - 1);
    if (count > 0 || part.kind !== 'block') return [];
    return { ...part, what: part.what.replace(/^the /, 'one ') };
  });
  const wholes = new Set<string>(extra.map(keyOf));
  return extra.filter(({ within = '' }) => !wholes.has(within));
}

export function effectsBetween(before: SiteView, after: SiteView): Effect[] {
  return (['lose', 'gain'] as const).flatMap((change) => {
    const [has, lacks] = change === 'lose' ? [before, after] : [after, before];
    const found = AUDIENCES.flatMap((audience) => {
      const [these, others] = [has[audience], lacks[audience]];
      return these && others ? onlyIn(these, others).map((part) => ({ ...part, audience })) : [];
    }).sort((a, b) => BY_NOTICE.indexOf(a.kind) - BY_NOTICE.indexOf(b.kind));
    const effects = new Map<string, Effect>();
    for (const what of new Set(found.map((part) => part.what))) {
      const audiences = AUDIENCES.filter((audience) =>
        found.some((part) => part.what === what && part.audience === audience),
      );
      const effect = effects.get(audiences.join()) ?? { change, audiences, things: [] };
      effects.set(audiences.join(), { ...effect, things: [...effect.things, what] });
    }
    const signedOut: Effect = { change, audiences: ['trial'], things: ['their sign-in'] };
    return [...effects.values(), ...(change === 'lose' && before.trial && !after.trial ? [signedOut] : [])];
  });
}

/** Only an arranged menu lists all its entries, so a menu that the other site arranges is given its usual order here. */
function withMenusOf(other: Situation, situation: Situation): Situation {
  const menus = SITE_MENUS.filter(
    (menu) => `menus.${menu}` in other.sourceLocations && !(`menus.${menu}` in situation.sourceLocations),
  );
  const usual = menus.map((menu): OwnPart => {
    const listed = { menu, entry: OTHER_ENTRIES };
    return { kind: 'menu', id: menu, name: '', gates: [], needs: [], listed };
  });
  return {
    ...situation,
    ownParts: [...situation.ownParts, ...usual],
    sourceLocations: {
      ...situation.sourceLocations,
      ...Object.fromEntries(menus.map((menu) => [`menus.${menu}`, ''])),
    },
  };
}

/** What each persona loses, and then what each gains, when one site takes the place of another. */
export function gainsAndLosses(before: Situation, after: Situation, partsOf: PartsOf): Effect[] {
  return effectsBetween(
    viewOfSite(withMenusOf(after, before), partsOf),
    viewOfSite(withMenusOf(before, after), partsOf),
  );
}
