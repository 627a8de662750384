import type { Meta, StoryObj } from '@storybook/react-vite';
import type { TenantIndex } from '@stories/recording';
import { AllBrands as SideBySide } from '@stories/stage/all-brands';
import { page } from '@stories/story';

export default { title: 'Site' } satisfies Meta;

export const WholeSite = page('/', { followsRoute: true });
export const OnAPhone = page('/', { followsRoute: true, viewport: 'phone' });
export const AllBrands: StoryObj = {
  render: (_args, { globals, loaded }) => (
    <SideBySide tenants={loaded.tenants as TenantIndex} globals={globals} />
  ),
  parameters: { setup: { path: '/' } },
};
