// The package's main file has no exports under Node, and its own types hide the methods that we override.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export { Rectangle } from 'maxrects-packer';
  import type { IOption, IRectangle, Rectangle } from 'maxrects-packer';

  export class MaxRectsBin {
    freeRects: Rectangle[];
    constructor(width: number, height: number, padding: number, options: IOption);
    add(rect: IRectangle): IRectangle | undefined;
    protected findNode(width: number, height: number): Rectangle | undefined;
    protected splitNode(free: Rectangle, used: Rectangle): boolean;
    protected pruneFreeList(): void;
  }
}
