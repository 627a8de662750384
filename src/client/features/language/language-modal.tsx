import { Check, Languages, Search } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import type { ModalProps } from '@/client/runtime/manifest';
import { SLICED_FONTS } from '@/client/runtime/sliced-fonts';
import { storeLanguage } from '@/client/runtime/storage';
import { useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { isPlainClick, leaveSheets } from '@/client/ui/sheet-history';
import { TextField } from '@/client/ui/text-field';
import { color, font, radius, screenHeight } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { foldForSearch } from '@/shared/name-search';
import { type Language, scriptOf } from '@/shared/wording/languages';
import { flagImage } from './flag-images';

/** A shorter list is read faster than it is searched. */
const SEARCH_FROM = 7;

const Choices = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  align-content: start;
  gap: 8px;
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    min-block-size: 52px;
    padding-inline: 14px;
    border: 1px solid ${color.line};
    border-radius: ${radius.control};
    &:hover,
    &[aria-current='true'] {
      border-color: ${color.brandText};
      background: ${color.brandSoft};
    }
  }
  img {
    border-radius: 50%;
  }
  span {
    flex: 1;
  }
`;

function Choice({ tag, name, flag }: Language): ReactNode {
  const { language } = useSite();
  const { search, hash } = useLocation();
  const query = new URLSearchParams(search);
  query.set('lang', tag);
  const href = `?${query}${hash}`;
  const choose = (event: MouseEvent): void => {
    storeLanguage(tag, language);
    if (!isPlainClick(event)) return;
    event.preventDefault();
    // A reload keeps the history entry, with the place on the page and the code of the link that opened it.
    leaveSheets(() => {
      history.replaceState(history.state, '', href);
      location.reload();
    });
  };
  const [image, sliced] = [flagImage(flag), SLICED_FONTS[scriptOf(tag)]];
  return (
    <li>
      {sliced && <link rel="stylesheet" href={sliced.sheetUrl} />}
      <a href={href} hrefLang={tag} aria-current={tag === language} onClick={choose}>
        {image ? <img src={image} alt="" width={26} height={26} loading="lazy" /> : <Languages size={26} />}
        <span>
          <bdi lang={tag} style={sliced && { fontFamily: `${sliced.family}, ${font.body}` }}>
            {name}
          </bdi>
        </span>
        {tag === language && <Check size={18} />}
      </a>
    </li>
  );
}

/** Each choice loads the page afresh, which brings its wording, direction, fonts and lists all at once. */
export function LanguageModal({ onClose }: ModalProps<'language'>): ReactNode {
  const t = useWording();
  const { language, languages } = useSite();
  const [typed, setTyped] = useState('');
  const namers = ['en', language].map((each) => new Intl.DisplayNames(each, { type: 'language' }));
  const found = languages.filter(({ tag, name }) =>
    [name, tag, ...namers.map((namer) => namer.of(tag) ?? '')].some((each) =>
      foldForSearch(each).includes(foldForSearch(typed)),
    ),
  );
  const isLong = languages.length >= SEARCH_FROM;
  return (
    <Dialog title={t('language.title')} wide={isLong} onClose={onClose}>
      {/* It keeps its height while the list narrows, so that the field does not move under the finger. */}
      <Stack $gap={12} style={isLong ? { minBlockSize: screenHeight(65), alignContent: 'start' } : undefined}>
        {isLong && (
          <TextField
            type="search"
            icon={Search}
            label={t('language.search')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        {found.length === 0 && <Muted role="status">{t('language.none')}</Muted>}
        <Choices>
          {found.map((each) => (
            <Choice key={each.tag} {...each} />
          ))}
        </Choices>
      </Stack>
    </Dialog>
  );
}
