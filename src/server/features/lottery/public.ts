export { describeNextDraw, describeResult, type Draw } from './draws';
