import { Lock, Plus } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { color } from '@/client/ui/tokens';
import { worstOf } from '../form/use-field-problems';
import { ToolButton } from '../kit/buttons';
import { ListRow, WrappingRowList } from '../kit/list-row';
import { Menu } from '../kit/menu';
import { PanelBody, PanelGroup, PanelHeading } from '../kit/panel';
import { Switch } from '../kit/switch';
import { useStudioSession } from '../state/studio-context';
import { useProblems } from '../state/use-problems';
import { useView } from '../state/use-view';
import { CustomList } from './custom-list';
import { RegistrationOff } from './registration-off';
import { builtInRuleWords } from './rule-words';
import { REGISTER_FILE, useRegisterForm } from './use-register-form';

const PAGE = '/register';

/** The canvas shows the form to a guest while the section is open, and then goes back to where it was. */
function useFormOnCanvas(): void {
  const { view } = useStudioSession();
  useEffect(() => {
    const { page, persona, setView } = view.getState();
    setView({ page: PAGE, persona: 'guest' });
    return () => {
      if (view.getState().page === PAGE) setView({ page: page === PAGE ? '/' : page, persona });
    };
  }, [view]);
}

export function RegistrationPanel(): ReactNode {
  const { item, setView } = useView();
  const { policy, fields, set } = useRegisterForm();
  const problems = useProblems(REGISTER_FILE);
  useFormOnCanvas();
  const isListed = ({ name, isShown, proviso }: (typeof fields)[number]): boolean =>
    isShown || name === item || (name === 'mobileNum' && proviso !== undefined);

  return (
    <>
      <PanelHeading title="Sign-up form" />
      <PanelBody $gap={24}>
        <RegistrationOff />
        <PanelGroup title="What new players are asked">
          <WrappingRowList>
            {fields.filter(isListed).map((field) => {
              const { name, label, isShown, isRequired, lock } = field;
              const state = isShown
                ? isRequired
                  ? 'Required'
                  : 'Optional'
                : field.proviso && name === 'mobileNum'
                  ? 'Only by mobile'
                  : 'Not asked';
              return (
                <ListRow
                  key={name}
                  title={label}
                  detail={`${state} · ${builtInRuleWords(name, policy)}`}
                  selected={item === name}
                  mark={worstOf(problems.filter(({ path }) => path[0] === name))}
                  onClick={() => setView({ item: name })}
                  after={
                    <span
                      style={{
                        display: 'grid',
                        placeItems: 'center',
                        inlineSize: 48,
                        flex: 'none',
                        color: color.muted,
                      }}
                    >
                      {lock ? (
                        <Lock size={14} role="img" aria-label={lock}>
                          <title>{lock}</title>
                        </Lock>
                      ) : (
                        <Switch
                          hideLabel
                          label={`Ask for ${label}`}
                          checked={isShown}
                          onChange={(on) => {
                            set(field, 'enabled', on);
                            setView({ item: name });
                          }}
                        />
                      )}
                    </span>
                  }
                />
              );
            })}
          </WrappingRowList>
          <Menu
            align="start"
            trigger={
              <ToolButton>
                <Plus size={16} /> Add a field
              </ToolButton>
            }
            items={fields
              .filter(({ isShown, lock }) => !isShown && !lock)
              .map((field) => ({
                label: field.label,
                onSelect: () => {
                  set(field, 'enabled', true);
                  setView({ item: field.name });
                },
              }))}
          />
        </PanelGroup>
        <CustomList />
      </PanelBody>
    </>
  );
}
