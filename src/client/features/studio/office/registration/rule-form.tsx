import { type ReactNode, useMemo } from 'react';
import { DEFAULT_RULES, type FieldName } from '@/shared/features/accounts/registration/fields';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { SchemaForm } from '../form/schema-form';
import { derivedDraft } from '../state/derived-draft';
import { valueIn, withValueIn } from '../state/site-values';
import { StudioContext, useStudioSession } from '../state/studio-context';
import { REGISTER_FILE } from './use-register-form';

const RULE_KEYS = ['patternId', 'minLength', 'maxLength', 'acceptedPattern'];

/** All the fields share one schema, but each has defaults of its own. */
function withDefaults({ properties = {}, ...schema }: SchemaNode, name: FieldName): SchemaNode {
  const defaults: Partial<Record<string, unknown>> = { ...DEFAULT_RULES[name] };
  const own = RULE_KEYS.map((key): [string, SchemaNode] => {
    const property = { ...properties[key], default: defaults[key] };
    const fitting = property.enum?.filter((id) => String(id).startsWith('date') === (name === 'birthday'));
    return [key, fitting ? { ...property, enum: fitting } : property];
  });
  return { ...schema, properties: Object.fromEntries(own) };
}

/** What a built-in field accepts. Listing a field shows it, so an edit of its rule must not list or unlist it by accident. */
export function RuleForm({ name, isShown }: { name: FieldName; isShown: boolean }): ReactNode {
  const session = useStudioSession();
  const scope = useMemo(() => {
    const draft = derivedDraft(session.draft, ({ files, edit }) => ({
      edit(file, path, value, options) {
        const rule = withValueIn(valueIn(files, [file, name]), path.slice(1), value) ?? {};
        // A field that is shown without being listed needs no empty rule.
        const needsNone = Object.keys(rule).length === 0 && DEFAULT_RULES[name].enabled;
        const written = isShown ? rule : { ...rule, enabled: false };
        edit(file, [name], needsNone ? undefined : written, { coalesce: path.join(), ...options });
      },
    }));
    return { ...session, draft };
  }, [session, name, isShown]);
  const schema = withDefaults(session.info.schemas.files[REGISTER_FILE]?.properties?.[name] ?? {}, name);
  return (
    <StudioContext value={scope}>
      <SchemaForm
        file={REGISTER_FILE}
        path={[name]}
        schema={schema}
        only={name === 'birthday' ? ['patternId'] : undefined}
      />
    </StudioContext>
  );
}
