import type { Preview } from '@/client/runtime/manifest';
import { useSite } from '@/client/runtime/use-api';
import { downloadQrUrl } from '@/shared/art-urls';

/** Each app that the brand has a download for, with its QR code. */
export function useApps(): Preview[] {
  const { resources, revision } = useSite();
  return resources
    .filter(({ resourceType }) => resourceType === 'download')
    .map(({ name, url }) => ({
      text: name === 'ios' ? 'iOS' : 'Android',
      image: downloadQrUrl(name, revision),
      link: url,
    }));
}
