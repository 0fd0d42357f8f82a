/* The module that Emscripten makes. Its exports are in include/ttt/web/page.h and worker_web.c. */

/** A running instance. */
export interface Instance {
  [name: `_${string}`]: (...values: number[]) => number;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: {
    chdir(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  };
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
}

/** Starts an instance. */
export default function start(settings: object): Promise<Instance>;
