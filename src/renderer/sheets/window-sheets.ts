import { messages, store } from '../state/window';
import { SheetEdits } from './sheet-edits';

export const sheetEdits = new SheetEdits(store, messages);
