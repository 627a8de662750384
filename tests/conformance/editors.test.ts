import { expect, test } from 'vitest';
import { OFFICE_PAGES } from '@/client/app/office/office';
import { OFFICE_READ, OFFICE_WRITE } from '@/shared/api/office-parts';
import { ENDPOINTS } from '@/shared/app/definitions';
import { DEMO_ADMIN } from '../support/money';
import { startBrand, visitor } from '../support/visitor';

const OWN_SESSION = ['staffSelf', 'staffLogout', 'staffFamily', 'switchBrand'];

async function startEditor() {
  const server = await startBrand();
  const editor = visitor(server);
  const { value } = await editor.call('staffLogin', { ...DEMO_ADMIN, username: 'demoeditor' });
  expect(value.staff.role).toBe('editor');
  return { server, editor };
}

test("an editor is refused every office call but the Studio's and those of their own session", async () => {
  const { editor } = await startEditor();
  const others = Object.keys(ENDPOINTS).filter(
    (name) =>
      ENDPOINTS[name].staff &&
      !ENDPOINTS[name].path.startsWith('/wps/office/studio') &&
      !OWN_SESSION.includes(name),
  );
  expect(others).toEqual(expect.arrayContaining(['figures', 'lookUpMember', 'familyReport']));
  for (const name of others) expect(await editor.outcome(name), name).toBe('staff_role_needed');
  expect([...OFFICE_READ.staff, ...OFFICE_WRITE.staff]).not.toContain('editor');
});

test("an editor's token opens no member's call, no live events, and no route outside the table", async () => {
  const { server, editor } = await startEditor();
  for (const [name, { gate }] of Object.entries(ENDPOINTS))
    if (gate?.audience) expect((await editor.call(name)).status, name).toBe(401);

  // Each line of the tree has what follows its parent's path.
  const parents = [];
  const paths = [
    ...server.app.printRoutes({ commonPrefix: false }).matchAll(/^(.*?)── (\S+)(.*)$/gm),
  ].flatMap(([, indent, part, methods]) => {
    parents.splice((indent.length - 1) / 4, Infinity, part);
    return methods.includes('GET') ? parents.join('') : [];
  });
  const inTable = Object.values(ENDPOINTS).map(({ path }) => path.replace(/\{\w+\}/g, 'x'));
  const outside = paths
    .map((path) => path.replace(/:[\w|:]+|\*/g, 'x'))
    .filter((url) => !inTable.includes(url));
  expect(outside).toEqual(expect.arrayContaining(['/wps/events', '/brand/files/x']));
  for (const url of outside) {
    const statusWith = async (token) =>
      (await server.get('demo.example', url.replace(/^\/?/, '/'), { authorization: `Bearer ${token}` }))
        .statusCode;
    expect(await statusWith(editor.token), url).toBe(await statusWith('made-up'));
  }
});

test("the office shows an editor no page but the Studio's", () => {
  const shown = OFFICE_PAGES.filter(({ roles }) => roles?.includes('editor'));
  expect(shown.filter(({ path }) => !path.startsWith('/studio'))).toEqual([]);
});
