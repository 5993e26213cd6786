// What a TypeScript solution may use without declaring it. The queues have had several sets of
// methods, so any use of them is allowed.

declare class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}

declare class _Node {
  val: number;
  neighbors: _Node[];
  constructor(val?: number, neighbors?: _Node[]);
}

type Node = _Node;
declare const Node: typeof _Node;

declare class Queue<Item = any> {
  static [member: string]: any;
  [member: string]: any;
  constructor(items?: Item[]);
}

declare class PriorityQueue<Item = any> {
  static [member: string]: any;
  [member: string]: any;
  constructor(order?: any, items?: Item[]);
}

declare class MinPriorityQueue<Item = any> extends PriorityQueue<Item> {}
declare class MaxPriorityQueue<Item = any> extends PriorityQueue<Item> {}
