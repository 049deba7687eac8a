/** Numbers that are joined into sets. One number of each set, its root, stands for it. */
export class DisjointSets {
  private readonly parents: Map<number, number> = new Map();

  get hasJoins(): boolean {
    return this.parents.size > 0;
  }

  rootOf(member: number): number {
    const path: number[] = [];
    let root = member;
    for (let next = this.parents.get(root); next !== undefined; next = this.parents.get(root)) {
      path.push(root);
      root = next;
    }
    for (const passed of path) this.parents.set(passed, root);
    return root;
  }

  /** The joined set keeps the root of `host`. */
  join(guest: number, host: number): void {
    const [from, to] = [this.rootOf(guest), this.rootOf(host)];
    if (from !== to) this.parents.set(from, to);
  }
}
