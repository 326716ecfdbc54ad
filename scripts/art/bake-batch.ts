// Run by bake.ts: `bake-batch.ts <atlases|icons|postcards> <folder>`.
const [batch, folder] = process.argv.slice(2);

if (folder && batch === 'atlases') await (await import('./atlas.ts')).writeAtlases(folder);
else if (folder && batch === 'icons') await (await import('./icons.ts')).writeIcons(folder);
else if (folder && batch === 'postcards') await (await import('./postcards.ts')).writePostcards(folder);
else throw new Error('Usage: bake-batch.ts <atlases|icons|postcards> <folder>');

export {};
