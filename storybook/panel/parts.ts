import { styled } from 'storybook/theming';

export const Column = styled.section(({ theme }) => ({
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  minHeight: 0,
  background: theme.background.content,
}));

export const Head = styled.header({
  display: 'flex',
  flex: 'none',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
  minHeight: 44,
  padding: '6px 14px',
  h2: { margin: '0 auto 0 0', fontSize: 13, fontWeight: 700 },
});

export const Body = styled.div({
  overflow: 'auto',
  padding: '0 14px 14px',
  ul: { margin: 0, padding: 0, listStyle: 'none' },
});

export const Check = styled.label({
  display: 'flex',
  alignItems: 'baseline',
  gap: 8,
  padding: '3px 0',
  cursor: 'pointer',
  input: { flex: 'none', alignSelf: 'start', margin: '2px 0 0' },
  '&:has(:disabled)': { cursor: 'default' },
});

export const Quiet = styled.span(({ theme }) => ({ color: String(theme.textMutedColor) }));

export const Field = styled.input(({ theme }) => ({
  minWidth: 0,
  height: 28,
  padding: '0 8px',
  border: `1px solid ${theme.input.border}`,
  borderRadius: theme.input.borderRadius,
  background: theme.input.background,
  color: theme.input.color,
  font: 'inherit',
}));

export const Callout = styled.p(({ theme }) => ({
  margin: '10px 0 0',
  padding: '8px 10px',
  borderRadius: theme.appBorderRadius,
  background: theme.background.warning,
  color: theme.color.warningText,
  '&[role=alert]': { background: theme.background.negative, color: theme.color.negativeText },
}));
