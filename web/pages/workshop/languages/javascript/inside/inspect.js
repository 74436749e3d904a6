// Values as Node's console.log writes them. No getter or trap of the program's is ever called.

/**
 * `room` is in characters, and an object that is wider than `width` gets a line for each part.
 * @typedef {{ depth: number, items: number, room: number, width: number }} Style
 */

/** @type {Style} */
const CONSOLE = { depth: 2, items: 100, room: 100_000, width: 80 };

/** Listing an object's keys takes time, so past this many the list is not made again. */
const MANY_KEYS = 5000;
/** @type {WeakMap<object, string[]>} */
const keysOfHuge = new WeakMap();

/** @type {WeakMap<object, object>} */
const targets = new WeakMap();
globalThis.Proxy = new Proxy(Proxy, {
  construct(Plain, [target, handler]) {
    const proxy = new Plain(target, handler);
    targets.set(proxy, targets.get(target) ?? target);
    return proxy;
  },
});

/** @param {object | null} object @param {PropertyKey} key @returns {unknown} */
function plainField(object, key) {
  for (let owner = object; owner && !targets.has(owner); owner = Object.getPrototypeOf(owner)) {
    const field = Object.getOwnPropertyDescriptor(owner, key);
    if (field) return field.value;
  }
  return undefined;
}

/** @param {unknown} maker */
function nameOf(maker) {
  const name = typeof maker === "function" && plainField(maker, "name");
  return typeof name === "string" ? name : "";
}

/** @param {string} text */
function quoted(text) {
  // Most text needs no escapes, and this is many times as fast.
  if (!/[^ -&(-[\]-~]/.test(text)) return `'${text}'`;
  const mark = ["'", '"', "`"].find((each) => !text.includes(each)) ?? "'";
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

/** @param {object} object @param {Style} style */
function keysOf(object, { items }) {
  const keys = keysOfHuge.get(object) ?? Object.keys(object);
  if (keys.length > MANY_KEYS && items !== CONSOLE.items) keysOfHuge.set(object, keys);
  return keys;
}

/** @param {unknown} whole @param {Style} style @returns {string} */
export function inspect(whole, style) {
  let { room } = style;
  /** @type {object[]} */
  const inside = [];
  /** @type {Set<object>} */
  const circular = new Set();

  /** @param {unknown} value @returns {string} */
  function write(value) {
    if (typeof value === "object" && value) return writeObject(targets.get(value) ?? value);
    const text = writeSimple(value);
    room -= text.length + 2;
    return text;
  }

  /** @param {unknown} value */
  function writeSimple(value) {
    if (typeof value === "number") return Object.is(value, -0) ? "-0" : `${value}`;
    if (typeof value === "string") return quoted(value.slice(0, style.room));
    if (typeof value === "bigint")
      return BigInt.asIntN(10_000, value) === value ? `${value}n` : "[a huge BigInt]";
    if (typeof value !== "function") return String(value);
    const name = nameOf(value);
    if (Function.prototype.toString.call(value).startsWith("class")) return `[class ${name}]`;
    return name ? `[Function: ${name}]` : "[Function (anonymous)]";
  }

  /** @param {object} object @param {PropertyKey} key */
  function writeField(object, key) {
    const field = Object.getOwnPropertyDescriptor(object, key);
    if (!field) return "<empty>";
    return "value" in field ? write(field.value) : field.set ? "[Getter/Setter]" : "[Getter]";
  }

  /** @template Item @param {Iterable<Item>} items @param {number} count @param {(item: Item) => string} writeItem */
  function writeEach(items, count, writeItem, most = style.items) {
    const parts = [];
    for (const item of items) {
      if (parts.length === most || room < 0) break;
      parts.push(writeItem(item));
    }
    const left = count - parts.length;
    return left > 0 ? [...parts, `... ${left} more item${left === 1 ? "" : "s"}`] : parts;
  }

  /** What stands before its brackets, and its parts. @param {object} object @param {string} name @returns {[string, string[]]} */
  function partsOf(object, name) {
    if (isList(object)) {
      const { length } = object;
      const indexes = Array.prototype.keys.call(object);
      const parts = writeEach(indexes, length, (index) => writeField(object, index));
      return [name === "Array" ? "" : `${name}(${length}) `, parts];
    }
    if (object instanceof Map) {
      const size = Reflect.get(Map.prototype, "size", object);
      const entries = Map.prototype.entries.call(object);
      const parts = writeEach(entries, size, ([key, item]) => `${write(key)} => ${write(item)}`);
      return [`${name}(${size}) `, parts];
    }
    if (object instanceof Set) {
      const size = Reflect.get(Set.prototype, "size", object);
      return [`${name}(${size}) `, writeEach(Set.prototype.values.call(object), size, write)];
    }
    const keys = keysOf(object, style);
    /** @param {string} key */
    const writeEntry = (key) => {
      room -= key.length + 2;
      return `${/^[a-z_]\w*$/i.test(key) ? key : writeSimple(key)}: ${writeField(object, key)}`;
    };
    return [
      name === "Object" ? "" : `${name} `,
      writeEach(keys, keys.length, writeEntry, Infinity),
    ];
  }

  /** @param {object} object */
  function writeObject(object) {
    room -= 4;
    if (inside.includes(object)) {
      circular.add(object);
      return "[Circular *1]";
    }
    const name =
      nameOf(plainField(Object.getPrototypeOf(object), "constructor")) ||
      "[Object: null prototype]";
    if (object instanceof Date)
      return (
        Date.prototype.toJSON.call(new Date(Date.prototype.getTime.call(object))) ?? "Invalid Date"
      );
    if (object instanceof RegExp) return String(new RegExp(object));
    if (object instanceof Error) return `${name}: ${plainField(object, "message")}`;
    if (inside.length > style.depth && !isEmpty(object, style)) return `[${name}]`;
    inside.push(object);
    const [label, parts] = partsOf(object, name);
    inside.pop();
    const [open, close] = isList(object) ? "[]" : "{}";
    const start = `${circular.has(object) ? "<ref *1> " : ""}${label}${open}`;
    return start + laidOut(parts, start.length + 2 * inside.length, isList(object)) + close;
  }

  /** @param {string[]} parts @param {number} used @param {boolean} mayShareLines */
  function laidOut(parts, used, mayShareLines) {
    if (parts.length === 0) return "";
    const line = parts.join(", ");
    const isBroken = line.includes("\n");
    if (!isBroken && used + line.length + 12 <= style.width) return ` ${line} `;
    const isRun = mayShareLines && parts.length > 6 && parts.every((part) => part.length < 16);
    const lines = isRun ? line.replace(/(.{60,}?,) /g, "$1\n") : parts.join(",\n");
    return `\n  ${lines.replaceAll("\n", "\n  ")}\n`;
  }

  return write(whole);
}

/** @param {object} object @param {Style} style */
function isEmpty(object, style) {
  if (isList(object)) return object.length === 0;
  return !(object instanceof Map || object instanceof Set) && keysOf(object, style).length === 0;
}

/** @param {object} object @returns {object is ArrayLike<unknown>} */
function isList(object) {
  return Array.isArray(object) || (ArrayBuffer.isView(object) && !(object instanceof DataView));
}

/** console.log's arguments as one line, with its `%s` and the like filled in. @param {unknown[]} values */
export function format(values) {
  /** @param {unknown} value */
  const write = (value) => (typeof value === "string" ? value : inspect(value, CONSOLE));
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(write).join(" ");
  const filled = first.replace(/%([sdifjoOc%])/g, (whole, letter) => {
    if (letter === "%") return "%";
    if (rest.length === 0) return whole;
    const value = rest.shift();
    if (letter === "c") return "";
    if (letter === "j") return JSON.stringify(value);
    if (letter === "i") return write(Math.trunc(Number(value)));
    if (letter === "d" || letter === "f") return write(Number(value));
    return letter === "s" ? write(value) : inspect(value, CONSOLE);
  });
  return [filled, ...rest.map(write)].join(" ");
}
