import type { Meta } from '@storybook/react-vite';
import { modal, part } from '@stories/story';
import { PhoneNav } from './phone-nav';
import { SideBar as Shortcuts } from './side-bar';

export default { title: 'Shell/Navigation' } satisfies Meta;

export const SideBar = part(Shortcuts, { viewport: 'laptop' });
export const PhoneBar = part(
  () => (
    <div style={{ display: 'grid', alignContent: 'end', minBlockSize: '100dvh' }}>
      <PhoneNav />
    </div>
  ),
  { viewport: 'phone' },
);
export const MenuSheet = modal('menu', { viewport: 'phone' });
