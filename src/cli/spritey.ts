#!/usr/bin/env node
// The program is a file of its own, as Node caches the compiled code only of what is loaded after this call.
import nodeModule from 'node:module';

// Node 20 has no compile cache.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();
nodeModule.createRequire(import.meta.url)('./program.js');
