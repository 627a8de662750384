import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { BusyButton } from '../../ui/busy-button';
import { Row } from '../../ui/layout';
import { FailureNote } from '../forms/account-form';
import { useAction } from '../forms/use-action';
import { useAccountWording } from '../use-account-wording';

interface CsvFile {
  fileName: string;
  csv: string;
}

function save({ fileName, csv }: CsvFile): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ExportButton({ fetchFile }: { fetchFile: () => Promise<CsvFile> }): ReactNode {
  const t = useAccountWording();
  const { run, busy, failure } = useAction(() => fetchFile().then(save));
  return (
    <>
      <FailureNote failure={failure} />
      <Row>
        <BusyButton $tone="quiet" busy={busy} onClick={() => run()}>
          <Download size={18} />
          {t('history.export')}
        </BusyButton>
      </Row>
    </>
  );
}
