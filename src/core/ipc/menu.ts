import * as z from 'zod';

const ROLES = ['cut', 'copy', 'paste', 'togglefullscreen', 'quit'] as const;

/** Choosing it sends the `command` event with its id. Its accelerator is only shown: the page handles keys. */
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

export const submenuSchema: z.ZodType<Submenu> = z.object({
  label,
  enabled: z.boolean().optional(),
  submenu: z.array(z.lazy(() => entrySchema)).max(200),
});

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
