import { FileText, Globe } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { oneLine } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { foldForSearch } from '@/shared/name-search';
import { normalPath } from '@/shared/pages/page-path';
import { Field, Input } from '../kit/field';
import { CONTROL, floating, type } from '../kit/look';
import { linkFrom } from './typed-link';
import { type LinkTarget, useLinkTargets } from './use-link-targets';

const NO_LINK = 'Choose a page from the list, or type an address such as example.com.';
const MAX_OPTIONS = 80;

const Options = styled(Popover.Content)`
  ${floating}
  inline-size: var(--radix-popper-anchor-width);
  max-block-size: min(280px, var(--radix-popper-available-height));
  padding: 4px;

  > div {
    display: flex;
    align-items: center;
    gap: 8px;
    min-block-size: ${CONTROL};
    padding-inline: 8px;
    border-radius: ${radius.control};
    font-size: ${type.label};
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: ${color.brandSoft};
    }

    > * {
      ${oneLine}
    }

    > :is(svg, small) {
      color: ${color.muted};
    }

    small {
      flex: 1 1 20%;
      font-size: ${type.caption};
      text-align: end;
    }
  }
`;

function optionsFor(typed: string, targets: readonly LinkTarget[]): LinkTarget[] {
  const words = foldForSearch(typed).split(' ');
  const found = targets.filter(({ title, path }) =>
    words.every((word) => foldForSearch(`${title} ${path}`).includes(word)),
  );
  const link = linkFrom(typed);
  if (!link) return found.slice(0, MAX_OPTIONS);
  const exact = targets.find(({ path }) => path === link) ?? { path: link, title: link, note: 'as typed' };
  return [exact, ...found.filter((each) => each !== exact)].slice(0, MAX_OPTIONS);
}

const scrollTo = (option: HTMLElement | null): void => option?.scrollIntoView({ block: 'nearest' });
const prevent = (event: { preventDefault: () => void }): void => event.preventDefault();

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  value: string | undefined;
  /** `title` is the page's, if one was chosen. */
  onChange: (link: string | undefined, title?: string) => void;
}

/** A link: one of the site's pages, found by its name, or an address that is typed. */
export function LinkField({ value = '', onChange, ...field }: Props): ReactNode {
  const targets = useLinkTargets();
  const [typed, setTyped] = useState<string>();
  const [isOpen, setIsOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const options = optionsFor(typed ?? '', targets);
  const page = value.startsWith('/')
    ? targets.find(({ path }) => normalPath(path) === normalPath(value))
    : undefined;

  const choose = (link: string | undefined): void => {
    setTyped(undefined);
    setIsOpen(false);
    if ((link ?? '') !== value) onChange(link, targets.find(({ path }) => path === link)?.title);
  };
  /** Text that is no link stays in the box, with a message. */
  const finish = (): void => {
    setIsOpen(false);
    if (typed === undefined) return;
    const link =
      linkFrom(typed) ?? targets.find(({ title }) => foldForSearch(title) === foldForSearch(typed))?.path;
    if (link || !typed.trim()) choose(link);
  };
  const open = (index: number): void => {
    setIsOpen(true);
    setActive(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) open(isOpen ? Math.min(options.length - 1, Math.max(0, active + step)) : 0);
    else if (isOpen && options[active]) choose(options[active].path);
    else finish();
  };
  const isListed = isOpen && options.length > 0;
  const isNoLink = typed !== undefined && !isOpen;

  return (
    <Field
      {...field}
      hint={page ? `Opens the page “${page.title}”.` : field.hint}
      error={isNoLink ? NO_LINK : field.error}
    >
      {(control) => (
        <Popover.Root open={isListed}>
          <Popover.Anchor asChild>
            <Input
              {...control}
              role="combobox"
              aria-expanded={isListed}
              aria-controls={isListed ? `${control.id}list` : undefined}
              aria-activedescendant={isListed && options[active] ? control.id + active : undefined}
              aria-autocomplete="list"
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              placeholder="Search pages, or type an address"
              value={typed ?? value}
              onClick={() => open(-1)}
              onChange={({ target }) => {
                setTyped(target.value);
                open(target.value.trim() ? 0 : -1);
              }}
              onKeyDown={onKeyDown}
              onBlur={finish}
            />
          </Popover.Anchor>
          <Popover.Portal>
            <Options
              id={`${control.id}list`}
              role="listbox"
              aria-label="Pages"
              sideOffset={4}
              collisionPadding={8}
              onOpenAutoFocus={prevent}
              onCloseAutoFocus={prevent}
              onMouseDown={prevent}
              onEscapeKeyDown={() => setIsOpen(false)}
            >
              {options.map(({ path, title, note }, index) => (
                // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The box keeps the focus and takes the keys.
                <div
                  key={path}
                  id={control.id + index}
                  ref={index === active ? scrollTo : undefined}
                  role="option"
                  aria-selected={index === active}
                  onClick={() => choose(path)}
                >
                  {path.startsWith('/') ? <FileText size={14} /> : <Globe size={14} />}
                  <bdi>{title}</bdi>
                  <small>{note ?? path}</small>
                </div>
              ))}
            </Options>
          </Popover.Portal>
        </Popover.Root>
      )}
    </Field>
  );
}
