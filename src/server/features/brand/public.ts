export { originalOf } from './copies';
