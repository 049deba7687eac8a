import { LIMITS } from '../limits';
import { counted, inputError, type InputError } from '../notice';

export function tooManySlices(advice: string): InputError {
  return inputError(
    'too-many-slices',
    `This gives more than the limit of ${counted(LIMITS.sprites, 'sprite')}. ${advice}`,
  );
}
