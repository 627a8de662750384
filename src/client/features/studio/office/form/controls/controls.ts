import type { ComponentType } from 'react';
import type { ControlProps } from '../field-props';
import type { ControlType } from '../field-types';
import { CatalogueControl } from './catalogue-control';
import { ChoiceControl, ChoicesControl } from './choice-controls';
import { BackgroundControl, ColourControl } from './colour-controls';
import { AssetControl, FocusControl, FontControl, LinkControl } from './library-controls';
import { MomentControl } from './moment-control';
import { PictureControl } from './picture-control';
import { RichTextControl } from './rich-text-control';
import { SwitchControl } from './switch-control';
import { AmountControl, CodeControl, NumberControl, TextControl } from './text-controls';

export const CONTROLS: Record<ControlType, ComponentType<ControlProps>> = {
  amount: AmountControl,
  asset: AssetControl,
  background: BackgroundControl,
  catalogue: CatalogueControl,
  choice: ChoiceControl,
  choices: ChoicesControl,
  code: CodeControl,
  colour: ColourControl,
  focus: FocusControl,
  font: FontControl,
  link: LinkControl,
  moment: MomentControl,
  number: NumberControl,
  picture: PictureControl,
  richText: RichTextControl,
  switch: SwitchControl,
  text: TextControl,
};
