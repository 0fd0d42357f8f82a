/* The C program: starting an instance of it, and passing text and bytes in and out. */

/** @typedef {import("./tictactoe.js").Instance} Instance */
/** @typedef {Record<string, (...values: number[]) => unknown>} Host */

/**
 * All that it takes to start an instance, in the page or in a worker.
 * @typedef {object} Kit
 * @property {string} loader The address of Emscripten's module.
 * @property {string} wrapper That of this one.
 * @property {string} thinker That of the workers' script.
 * @property {WebAssembly.Module} module
 */

export class Program {
  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
    this.files = instance.FS;
  }

  /**
   * Starts an instance. The C calls the methods of `host`, which can be filled in later.
   * @param {Kit} kit
   * @param {Host} host
   * @param {Record<string, string>} environment
   */
  static async start(kit, host, environment = {}) {
    /** @type {typeof import("./tictactoe.js")} */
    const loader = await import(kit.loader);
    const instance = await new Promise((resolve, reject) => {
      const settings = {
        host,
        preRun: (/** @type {Instance} */ early) => Object.assign(early.ENV, environment),
        /** @type {(imports: WebAssembly.Imports, take: (made: unknown) => void) => void} */
        instantiateWasm: (imports, take) => {
          WebAssembly.instantiate(kit.module, imports).then(take, reject);
        },
      };
      loader.default(settings).then(resolve, reject);
    });
    return new Program(instance);
  }

  /**
   * Calls an exported function. Text and bytes are lent to it for the length of the call.
   * @param {string} name
   * @param {...(number | boolean | string | Uint8Array)} values
   */
  call(name, ...values) {
    const numbers = values.map((value) => this.lend(value));
    const result = this.instance[`_${name}`](...numbers);
    numbers
      .filter(
        (_, index) => typeof values[index] === "string" || values[index] instanceof Uint8Array,
      )
      .forEach((pointer) => this.instance._free(pointer));
    return result;
  }

  /**
   * Returns what stands for a value in a call: itself, or a pointer to a copy.
   * @param {number | boolean | string | Uint8Array} value
   */
  lend(value) {
    if (typeof value === "string") {
      return this.instance.stringToNewUTF8(value);
    }
    if (value instanceof Uint8Array) {
      const pointer = this.instance._malloc(value.length);
      this.instance.HEAPU8.set(value, pointer);
      return pointer;
    }
    return Number(value);
  }

  /**
   * Returns the text at a pointer.
   * @param {number} pointer
   */
  text(pointer) {
    return this.instance.UTF8ToString(pointer);
  }

  /**
   * Returns a copy of the bytes at a pointer.
   * @param {number} pointer
   * @param {number} size
   */
  bytes(pointer, size) {
    return this.instance.HEAPU8.slice(pointer, pointer + size);
  }

  /**
   * Writes as much of a text as has room at a pointer, without a terminator. Returns its length.
   * @param {string} text
   * @param {number} pointer
   * @param {number} room
   */
  put(text, pointer, room) {
    const space = this.instance.HEAPU8.subarray(pointer, pointer + room);
    return new TextEncoder().encodeInto(text, space).written;
  }

  /**
   * Puts a language's catalogue, if there is one, where gettext looks for it.
   * @param {string} code
   * @param {Uint8Array | undefined} catalogue
   */
  addLanguage(code, catalogue) {
    if (catalogue) {
      this.write(`/locale/${code}/LC_MESSAGES/tictactoe.mo`, catalogue);
    }
  }

  /**
   * Writes a file into the instance's own file system, with its folders.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, bytes);
  }
}
