import * as z from 'zod';

export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  /** Pane sizes and view toggles, under whatever keys the views choose. */
  view: z.record(z.string().max(100), z.union([z.string().max(1000), z.number(), z.boolean()])),
});

export type Preferences = Readonly<z.infer<typeof preferencesSchema>>;
