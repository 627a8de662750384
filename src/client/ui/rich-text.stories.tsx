import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { RichText } from './rich-text';

export default { title: 'UI kit/Rich text' } satisfies Meta;

const HTML = `
  <h3>Play within your limits</h3>
  <p>Text can be <strong>strong</strong>, <em>stressed</em> or <a href="/help">a link</a>.</p>
  <ul><li>Set a budget</li><li>Take breaks</li></ul>
  <ol><li>Choose a limit</li><li>Confirm it</li></ol>
  <table>
    <tr><th>Limit</th><th>Starts again</th></tr>
    <tr><td>Daily</td><td>At midnight</td></tr>
    <tr><td>Weekly</td><td>On Monday</td></tr>
  </table>`;

export const Elements = sample(() => <RichText html={HTML} />);
