import { spriteLabel, type Sheet } from '../../core/model/sheet';
import { inputError } from '../../core/notice';
import { isAtOrBelow } from '../../core/paths';

/** The sprite with this "class/subclass", or for `--untrimmed` also the sprites of this class. */
export function spritesNamed(sheet: Sheet, flag: '--pin' | '--untrimmed', typed: string): string[] {
  const name = typed.normalize('NFC');
  const found = sheet.sprites.filter((sprite) =>
    flag === '--pin' ? spriteLabel(sprite) === name : isAtOrBelow(name, spriteLabel(sprite)),
  );
  if (found.length > 0) return found.map((sprite) => sprite.id);
  const example = sheet.sprites.length > 0 ? ` Names look like "${spriteLabel(sheet.sprites[0])}".` : '';
  throw inputError('no-such-sprite', `${flag}: there is no sprite "${name}".${example}`);
}
