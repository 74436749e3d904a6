import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export interface Random {
  /** A whole number from 0 up to but not including `bound`, which is at most 2³². */
  below(bound: number): number;
}

const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

/**
 * The stream of numbers that `label` names under `seed`: the big-endian words of
 * SHA-256("seed/label/0"), SHA-256("seed/label/1"), and so on. No stream gives away the seed
 * or another stream. Stored rounds depend on these numbers, so they must never change.
 */
export function randomStream(seed: string, label: string): Random {
  let block: DataView | undefined;
  let blocks = 0;
  let offset = 0;

  function nextWord(): number {
    if (!block || offset === block.byteLength) {
      block = new DataView(sha256(utf8ToBytes(`${seed}/${label}/${blocks++}`)).buffer);
      offset = 0;
    }
    offset += WORD_BYTES;
    return block.getUint32(offset - WORD_BYTES);
  }

  return {
    below(bound: number): number {
      if (!(bound >= 1 && bound <= WORD_VALUES)) throw new RangeError(`No number below ${bound}`);
      // Words past the last whole multiple of the bound would favour the small numbers.
      const fairWords = WORD_VALUES - (WORD_VALUES % bound);
      let word = nextWord();
      while (word >= fairWords) word = nextWord();
      return word % bound;
    },
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[random.below(items.length)];
  if (item === undefined) throw new RangeError("Nothing to pick from");
  return item;
}
