// The type check allows ES2022, so that it refuses what iOS 15 lacks. That has these two as well.
interface Array<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}
