// A contact sheet, for looking at drawings:
//   npx tsx scripts/art/sheet.ts out.png '^(wolf|boar)\.' --scale 4 --ground grass,dark --labels
//   npx tsx scripts/art/sheet.ts out.png '^skill-' --icons 32 --ground panel
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { rasterise } from './raster.ts';

const GROUNDS: Record<string, string> = { grass: '#6fb24e', dark: '#2c2440', panel: '#1e3420' };
const SHEET_WIDTH = 1600;
const GAP = 8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: 'string', default: '2' },
    ground: { type: 'string', default: 'grass' },
    icons: { type: 'string' },
    labels: { type: 'boolean' },
  },
});
const [outFile, pattern = ''] = positionals;
if (!outFile)
  throw new Error('Usage: sheet.ts out.png [name pattern] [--scale 2] [--ground grass,dark] [--icons 64] [--labels]');

const matching = <Value>(all: Record<string, Value>) =>
  Object.entries(all).filter(([name]) => new RegExp(pattern).test(name));

async function pictures(): Promise<[string, Canvas | undefined][]> {
  if (values.icons) {
    const { ICON_DRAWINGS } = await import('../../assets/icons/index.ts');
    const { renderIcon } = await import('./icons.ts');
    return matching(ICON_DRAWINGS).map(([name, drawing]) => [name, renderIcon(drawing, Number(values.icons))]);
  }
  const { SPRITE_DRAWINGS } = await import('../../assets/sprites.ts');
  return matching(SPRITE_DRAWINGS).map(([name, drawing]) => {
    const raster = rasterise(drawing, Number(values.scale));
    if (raster?.clipped) console.warn(`${name} reaches the edge of its bounds.`);
    return [name, raster?.canvas];
  });
}

const rows: { name: string; canvas: Canvas; x: number }[][] = [];
let nextX = SHEET_WIDTH;
for (const [name, canvas] of await pictures()) {
  if (!canvas) continue;
  const width = Math.max(canvas.width, values.labels ? name.length * 5.5 : 0);
  if (nextX + width > SHEET_WIDTH) {
    rows.push([]);
    nextX = GAP;
  }
  rows.at(-1)?.push({ name, canvas, x: nextX });
  nextX += Math.ceil(width) + GAP;
}
if (rows.length === 0) throw new Error(`No drawing matches "${pattern}".`);

const labelHeight = values.labels ? 14 : 0;
const rowHeight = (row: (typeof rows)[number]) =>
  Math.max(...row.map(({ canvas }) => canvas.height)) + GAP + labelHeight;
const bandHeight = rows.reduce((sum, row) => sum + rowHeight(row), GAP);
const grounds = values.ground.split(',');
const sheet = createCanvas(SHEET_WIDTH, bandHeight * grounds.length);
const ctx = sheet.getContext('2d');
ctx.font = '700 10px Fredoka';

for (const [band, ground] of grounds.entries()) {
  let baseline = band * bandHeight;
  ctx.fillStyle = GROUNDS[ground] ?? ground;
  ctx.fillRect(0, baseline, SHEET_WIDTH, bandHeight);
  ctx.fillStyle = '#fff';
  for (const row of rows) {
    baseline += rowHeight(row);
    for (const { name, canvas, x } of row) {
      ctx.drawImage(canvas, x, baseline - labelHeight - canvas.height);
      if (values.labels) ctx.fillText(name, x, baseline - 2);
    }
  }
}
await writeFile(outFile, await sheet.encode('png'));
