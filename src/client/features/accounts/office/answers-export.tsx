import { type ReactNode, useState } from 'react';
import { DayFields, type Days } from '@/client/runtime/records/day-fields';
import { ExportButton } from '@/client/runtime/records/export-button';
import { useRuntime } from '@/client/runtime/runtime';
import { Card } from '@/client/ui/card';

export function AnswersExport(): ReactNode {
  const { api } = useRuntime();
  const [days, setDays] = useState<Days>({});
  return (
    <Card
      title="Answers to custom fields"
      lead="Of the members who joined on these days, or of all. Fields that are no longer asked are included."
    >
      <DayFields days={days} onChange={(changed) => setDays({ ...days, ...changed })} />
      <ExportButton fetchFile={() => api('exportAnswers', days)} />
    </Card>
  );
}
