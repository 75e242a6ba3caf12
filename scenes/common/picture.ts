import type { Brush } from './brush';

/** A drawing function with its arguments. Equal ids mean equal drawings, so each is drawn once and kept. */
export class Paint {
  private constructor(
    readonly id: string,
    readonly draw: (brush: Brush) => void,
  ) {}

  private static drawings = 0;

  /** See `picture`. */
  static maker<Args extends unknown[]>(draw: (brush: Brush, ...args: Args) => void): (...args: Args) => Paint {
    const drawing = Paint.drawings++;
    return (...args) => new Paint(`${drawing}${JSON.stringify(args, spell)}`, (brush) => draw(brush, ...args));
  }
}

/** JSON, but with nothing left out or confused with null. */
function spell(_key: string, value: unknown): unknown {
  if (value instanceof Paint) return { paint: value.id };
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) return { is: String(value) };
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (typeof value === 'function' || (isObject && Object.getPrototypeOf(value) !== Object.prototype))
    throw new TypeError('a picture takes only plain data and other pictures');
  return value;
}

/** Has no value where `T` holds a function, as a voice, a set or a map does. */
type Plain<T> = T extends Paint
  ? T
  : T extends (...args: never[]) => unknown
    ? never
    : T extends object
      ? { [K in keyof T]: Plain<T[K]> }
      : T;

/**
 * Makes a drawing function into a maker of paints, whose ids are the function and all its arguments. Call it at the top
 * level of a module. Anywhere else the function could capture something, so it gets a new id every time.
 */
export const picture = Paint.maker as <Args extends unknown[]>(
  draw: (brush: Brush, ...args: Args) => void,
) => (...args: Args & Plain<Args>) => Paint;
