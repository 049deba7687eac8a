import * as z from 'zod';
import { LIMITS } from '../limits';

const ROLES = ['cut', 'copy', 'paste', 'togglefullscreen', 'quit'] as const;

/** Choosing it sends the page an event with its id. Its accelerator is only shown: the page handles keys. */
export interface CommandEntry {
  readonly id: string;
  readonly label: string;
  /** In Electron's notation: "CmdOrCtrl+Shift+S". */
  readonly accelerator?: string;
  readonly enabled?: boolean;
  /** Given at all, it makes the item a checkbox. */
  readonly checked?: boolean;
}

export interface Submenu {
  readonly label: string;
  readonly enabled?: boolean;
  readonly submenu: readonly MenuEntry[];
}

export type MenuEntry = CommandEntry | Submenu | { readonly role: (typeof ROLES)[number] } | 'separator';

const label = z.string().max(4096);

/** The longest menu is Move to Page: a page for each sprite, and a new one. */
const entriesSchema = z.array(z.lazy(() => entrySchema)).max(LIMITS.sprites + 1);

export const submenuSchema: z.ZodType<Submenu> = z.object({
  label,
  enabled: z.boolean().optional(),
  submenu: entriesSchema,
});

/** `x` and `y` are in the page's pixels. */
export const contextMenuSchema = z.object({ entries: entriesSchema, x: z.int32(), y: z.int32() });

const entrySchema: z.ZodType<MenuEntry> = z.union([
  z.literal('separator'),
  z.object({ role: z.enum(ROLES) }),
  submenuSchema,
  z.object({
    id: label,
    label,
    accelerator: z.string().max(64).optional(),
    enabled: z.boolean().optional(),
    checked: z.boolean().optional(),
  }),
]);
