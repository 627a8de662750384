import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test, visit } from '../support/browser';
import { flat } from '../support/pictures';

const SMALL_PRINT = '18+. New players only. Wagering is 35 times the bonus, within seven days. Terms apply.';

test(
  'a phone shows finished artwork whole, and fetches only what it shows',
  { tag: '@pictures' },
  async ({ page, addBrand }) => {
    const jpeg = (width, height) => flat(width, height).jpeg().toBuffer();
    const url = await addBrand('artwork', {
      'assets/wide.jpg': await jpeg(3840, 1280),
      'assets/phone.jpg': await jpeg(1080, 720),
      'assets/later.jpg': await jpeg(3000, 1000),
      'assets/logo.jpg': await jpeg(2000, 500),
      'assets/logo-dark.jpg': await jpeg(2000, 501),
      'assets/tile.jpg': await jpeg(800, 600),
      'theme.json': { tileRatio: '4:3' },
      'catalogue.csv': 'gameCode,name,vassalage,gameType,image\na,Dunes,PG,RNG,tile.jpg',
      'content/banners.json': [
        {
          image: 'wide.jpg',
          phoneImage: 'phone.jpg',
          alt: 'Summer race',
          link: '/promotions',
          smallPrint: SMALL_PRINT,
        },
        { title: 'Second' },
        { image: 'later.jpg', alt: '' },
      ],
    });
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(/\/brand\/(files|resized\/\d+)/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, url);

    const ratioOf = async (picture) => {
      await expect(picture).toHaveJSProperty('complete', true);
      const { width, height } = await picture.boundingBox();
      return width / height;
    };
    const slide = page.locator('[data-part=banner]').first();
    const artwork = slide.getByRole('link', { name: 'Summer race' }).getByRole('img');
    expect(await ratioOf(artwork)).toBeCloseTo(1.5, 1);
    await expect(slide).toHaveText(SMALL_PRINT);
    await expect(slide.getByText(SMALL_PRINT)).toBeInViewport({ ratio: 1 });
    const tile = page.locator('[data-part=game-tile] img').first();
    expect(await ratioOf(tile)).toBeCloseTo(4 / 3, 1);
    await expect(tile).toHaveCSS('background-color', /^rgb\(2[23]\d, \d\d, \d\d\)$/);
    expect(fetched.toSorted()).toEqual(['resized/160', 'resized/160', 'resized/360']);
    await expectAccessible(page);

    await page.setViewportSize({ width: 1440, height: 900 });
    await expect.poll(() => ratioOf(artwork)).toBeCloseTo(3, 1);
  },
);
