import { useReducer } from "preact/hooks";

/** A count, and a way to add one to it, which draws the component again. */
export function useCounter(): [count: number, add: () => void] {
  return useReducer<number, void>((count) => count + 1, 0);
}
