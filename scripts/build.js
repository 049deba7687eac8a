// node scripts/build.js [cli|app]
import { ensureDependencies } from './setup/dependencies.js';
import { script, ScriptError } from './setup/run.js';

const PRODUCTS = ['cli', 'app'];

await script(async (args) => {
  if (args.some((arg) => !PRODUCTS.includes(arg))) throw new ScriptError('Usage: build.js [cli|app]');
  ensureDependencies();
  const { buildProduct } = await import('./bundles.js');
  await Promise.all((args.length > 0 ? args : PRODUCTS).map((product) => buildProduct(product)));
});
