import sharp from 'sharp';

export const PAYMENT_PASSWORD = '135790';

export const PAY_TO = { bankName: 'Harbour Bank', accountName: 'Alice Example', accountNumber: '1234 5678' };

export const BANK = { bankName: 'House Bank', accountName: 'Demo Ltd', accountNumber: '0011' };

export const DEMO_ADMIN = { username: 'demoadmin', password: 'PlayMoney-2468' };

export function picture(format = 'png', [width, height] = [40, 20]) {
  return sharp({ create: { width, height, channels: 3, background: '#cde' } }).toFormat(format);
}

export function proofForm(images, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const image of images) form.append('images', new Blob([image], { type: 'image/png' }), 'proof.png');
  return form;
}
