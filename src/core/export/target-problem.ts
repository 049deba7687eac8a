import type { Notice } from '../notice';

/** A warning or an error that exporting would give, beyond those of the sheet itself. */
export interface TargetProblem extends Notice {
  /** The targets that give it, and at which scales, as in "sheet@2x (Godot 4)". Left out if there is no choice. */
  readonly where?: string;
}
