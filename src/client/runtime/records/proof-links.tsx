import { Download, Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Row } from '@/client/ui/layout';
import { ZoomablePicture } from '@/client/ui/zoomable-picture';
import { FailureNote } from '../forms/account-form';
import { useAction } from '../forms/use-action';
import { useRuntime } from '../runtime';
import { useAccountWording } from '../use-account-wording';

/** A member's uploaded pictures. They have no public URL, so each is fetched with the token when it is opened. */
export function ProofLinks({
  ids,
  call,
}: {
  ids: string[];
  call: 'proof' | 'officeProof' | 'identityDocument';
}): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [shown, setShown] = useState<{ title: string; dataUrl: string }>();
  const titleOf = (id: string): string => t('receipt.image', { 0: ids.indexOf(id) + 1 });
  const open = useAction(async (id: string) =>
    setShown({ ...(await api(call, { id })), title: titleOf(id) }),
  );
  if (ids.length === 0) return null;
  return (
    <Row style={{ columnGap: 16 }}>
      {ids.map((id) => (
        <TextButton key={id} type="button" onClick={() => open.run(id)}>
          <Image size={16} />
          {titleOf(id)}
        </TextButton>
      ))}
      <FailureNote failure={open.failure} />
      {shown && (
        <Dialog wide title={shown.title} onClose={() => setShown(undefined)}>
          <ZoomablePicture
            src={shown.dataUrl}
            alt={shown.title}
            labels={{ zoomIn: t('picture.zoomIn'), zoomOut: t('picture.zoomOut') }}
          >
            <TextButton as="a" href={shown.dataUrl} download={shown.title}>
              <Download size={16} />
              {t('recovery.download')}
            </TextButton>
          </ZoomablePicture>
        </Dialog>
      )}
    </Row>
  );
}
