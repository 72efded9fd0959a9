import type { MessageLink } from '../store/chat-store.js';

/** A thread's messages as a tree. Edits and regenerated replies are siblings of what they replace. */
export class MessageTree<Link extends MessageLink> {
  #byId = new Map<string, Link>();

  constructor(readonly links: Link[]) {
    for (const link of links) this.#byId.set(link.id, link);
  }

  get(id: string | null | undefined): Link | undefined {
    return id == null ? undefined : this.#byId.get(id);
  }

  /** The branch that ends at `id`, oldest first, or its last `limit` messages. */
  pathTo(id: string | null, limit = Infinity): Link[] {
    const path: Link[] = [];
    for (let link = this.get(id); link && path.length < limit; link = this.get(link.parentId)) path.push(link);
    return path.reverse();
  }

  /** The most recent message at or below `id`. */
  newestLeaf(id: string): string {
    const below = new Set([id]);
    let newest = id;
    for (const link of this.links) {
      if (link.parentId === null || !below.has(link.parentId)) continue;
      below.add(link.id);
      newest = link.id;
    }
    return newest;
  }

  /** For each of `shown` that has other versions, the ids of them all. */
  versionsOf(shown: Link[]): Record<string, string[]> {
    const children = new Map(shown.map(({ parentId }) => [parentId, [] as string[]]));
    for (const { id, parentId } of this.links) children.get(parentId)?.push(id);
    const versions = shown.map(({ id, parentId }) => [id, children.get(parentId) ?? []] as const);
    return Object.fromEntries(versions.filter(([, ids]) => ids.length > 1));
  }
}
