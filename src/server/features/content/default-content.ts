import type {
  AnnouncementEntry,
  BannerEntry,
  HelpEntry,
  SectionEntry,
} from '../../../shared/tenant/schemas/content';
import { escapeMarkup } from '../../platform/pages/escape';
import { type Say, wordingFor } from '../../platform/tenants/site-info';
import type { Tenant } from '../../platform/tenants/tenant';

interface DefaultContent {
  banners: BannerEntry[];
  /** Each heads an account form, unless the brand has a banner in its group. */
  formBanners: BannerEntry[];
  announcements: AnnouncementEntry[];
  /** Follows the brand's own notices for agents. */
  agentGuide: AnnouncementEntry[];
  pages: Record<'sponsor' | 'description', SectionEntry[]>;
  help: HelpEntry[];
}

/** What a brand shows until it has content of its own. It promises nothing that the site does not do. */
export function defaultContent(tenant: Tenant, language: string): DefaultContent {
  const translate = wordingFor(tenant, language);
  const say: Say = (key) => translate(key, { 0: tenant.identity.name, 1: tenant.minimumAge });

  const banner = (
    name: 'welcome' | 'tables' | 'reels' | 'lotto',
    rest: Omit<BannerEntry, 'title'>,
  ): BannerEntry => ({
    title: say(`banner.${name}.title`),
    text: say(`banner.${name}.text`),
    action: say(`banner.${name}.action`),
    ...rest,
  });
  const article = (
    id:
      | 'play-money'
      | 'responsible-gaming'
      | 'staying-safe'
      | 'install'
      | 'terms'
      | 'privacy'
      | 'team'
      | 'contracts'
      | 'commission'
      | 'bonuses'
      | 'about'
      | 'games'
      | 'sponsor',
  ): HelpEntry => ({
    id,
    title: say(`help.${id}.title`),
    content: say(`help.${id}.text`)
      .split('\n')
      .map((paragraph) => `<p>${escapeMarkup(paragraph)}</p>`)
      .join(''),
  });

  const notices = [
    ...(tenant.settings.live ? [] : [article('play-money')]),
    article('responsible-gaming'),
    article('staying-safe'),
  ];
  return {
    banners: tenant.flags.GAMELO3
      ? [
          banner('welcome', { link: '/hot', art: { motif: 'crown' } }),
          banner('tables', { link: '/live', art: { motif: 'wheel', colour: '#0f9d77' } }),
          banner('reels', { link: '/rng', art: { motif: 'reels', colour: '#7c3aed' } }),
          banner('lotto', { groupName: 'w_lotto', link: '/lott', art: { motif: 'balls' } }),
        ]
      : [
          {
            title: say('banner.welcome.title'),
            text: tenant.identity.tagline ?? say('default.tagline'),
            art: { motif: 'crown' },
          },
          {
            title: say('help.responsible-gaming.title'),
            action: say('help.title'),
            link: '/help#responsible-gaming',
            art: { motif: 'shield', colour: '#1d7fe0' },
          },
        ],
    formBanners: [
      { groupName: 'w_register', title: say('banner.register.title'), art: { motif: 'gem' } },
      { groupName: 'w_login', title: say('banner.login.title'), art: { motif: 'chips' } },
      { groupName: 'w_forget', title: say('banner.forget.title'), art: { motif: 'shield' } },
    ],
    announcements: notices,
    agentGuide: [
      article('team'),
      ...(tenant.flags.AGENTPOLICY3 ? [article('contracts'), article('commission')] : []),
    ],
    pages: {
      sponsor: [{ ...article('sponsor'), art: { motif: 'trophy' } }],
      description: [
        { ...article('about'), art: { motif: 'crown' } },
        { ...article('games'), link: '/hot', art: { motif: 'dice', colour: '#0f9d77' } },
        { ...article('responsible-gaming'), art: { motif: 'shield', colour: '#1d7fe0' } },
      ],
    },
    help: [
      ...notices,
      article('install'),
      article('terms'),
      article('privacy'),
      ...(tenant.flags.PROMO3 ? [article('bonuses')] : []),
    ],
  };
}
