export { defaultContent } from './defaults';
