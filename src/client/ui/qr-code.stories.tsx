import type { Meta } from '@storybook/react-vite';
import { useApps } from '@/client/features/download/use-apps';
import { NotOffered } from '@stories/stage/not-offered';
import { sample } from '@stories/story';
import { QrCode } from './qr-code';

export default { title: 'UI kit/QR code' } satisfies Meta;

export const ForAnApp = sample(function ForAnApp() {
  const [app] = useApps();
  return app ? <QrCode src={app.image} subject={app.text} size={180} /> : <NotOffered why="It has no app." />;
});
