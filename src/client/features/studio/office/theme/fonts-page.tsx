import type { ReactNode } from 'react';
import { PanelGroup } from '../kit/panel';
import { ThemeSlider, ThemeSwitch } from './controls';
import { FontField } from './font-field';

const WEIGHT_STEP = 100;

export function FontsPage(): ReactNode {
  return (
    <>
      <PanelGroup title="Headings">
        <FontField name="displayFont" />
        <ThemeSlider name="headingWeight" step={WEIGHT_STEP} />
        <ThemeSwitch name="headingCapitals" />
      </PanelGroup>
      <PanelGroup title="Text and buttons">
        <FontField name="bodyFont" />
        <ThemeSlider name="buttonWeight" step={WEIGHT_STEP} />
        <ThemeSwitch name="buttonCapitals" />
      </PanelGroup>
    </>
  );
}
