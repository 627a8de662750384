import { builtInArticle, safetyArticles } from '@/server/features/help/public';
import type { Reader } from '@/server/platform/content/reader';
import { type Translate, wordingFor } from '@/server/platform/wording';
import type { AnnouncementEntry, BannerEntry } from '@/shared/features/announcements/schemas';

interface DefaultContent {
  banners: BannerEntry[];
  /** Each heads an account form, unless the brand has a banner in its group. */
  formBanners: BannerEntry[];
  announcements: AnnouncementEntry[];
  /** Follows the brand's own notices for agents. */
  agentGuide: AnnouncementEntry[];
}

/** What a brand shows until it has content of its own. It promises nothing that the site does not do. */
export function defaultContent(reader: Reader): DefaultContent {
  const { tenant, language } = reader;
  const translate = wordingFor(tenant, language);
  const t: Translate = (key) => translate(key, { 0: tenant.identity.name, 1: tenant.minimumAge });

  const banner = (
    name: 'welcome' | 'tables' | 'reels' | 'lotto',
    rest: Omit<BannerEntry, 'title'>,
  ): BannerEntry => ({
    title: t(`banner.${name}.title`),
    text: t(`banner.${name}.text`),
    action: t(`banner.${name}.action`),
    ...rest,
  });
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
            title: t('banner.welcome.title'),
            text: tenant.identity.tagline ?? t('default.tagline'),
            art: { motif: 'crown' },
          },
          {
            title: t('help.responsible-gaming.title'),
            action: t('help.title'),
            link: '/help#responsible-gaming',
            art: { motif: 'shield', colour: '#1d7fe0' },
          },
        ],
    formBanners: [
      { groupName: 'w_register', title: t('banner.register.title'), art: { motif: 'gem' } },
      { groupName: 'w_login', title: t('banner.login.title'), art: { motif: 'chips' } },
      { groupName: 'w_forget', title: t('banner.forget.title'), art: { motif: 'shield' } },
    ],
    announcements: safetyArticles(reader),
    agentGuide: [
      builtInArticle('team', reader),
      ...(tenant.flags.AGENTPOLICY3
        ? [builtInArticle('contracts', reader), builtInArticle('commission', reader)]
        : []),
    ],
  };
}
