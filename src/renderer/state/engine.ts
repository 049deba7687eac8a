import { EngineClient } from '../bridge/engine-client';

/** This window's engine process. */
export const engine = new EngineClient();
