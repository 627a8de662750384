import type { Rule } from '@/shared/definitions/config';
import { checkReferences, checkSchedules } from '@/shared/tenant/content-rules';

export const checkAnnouncements: Rule = (config, findings) => {
  const { files } = config;
  const promotion = {
    key: 'promotion',
    noun: 'promotion',
    targets: config.rewards.promotions,
  } as const;
  checkSchedules(config, findings, 'content/banners.json', files['content/banners.json']);
  files['content/banners.json']?.forEach(({ title, image, phoneImage }, index) => {
    if (title === undefined && !image && !phoneImage)
      findings.error('content/banners.json', [index], `[${index}]: a banner needs a "title" or an "image".`);
  });
  for (const file of ['content/announcements.json', 'content/popups.json'] as const) {
    checkSchedules(config, findings, file, files[file]);
    checkReferences(findings, promotion, file, files[file]);
  }
};
