/* Files and text going in and out: the picker, drops, downloads, the clipboard and sharing. */

const FOLDER = "/exchange";
const DOWNLOAD_PATIENCE_MS = 60000;

/**
 * Puts a text on the clipboard. Over plain http there is only the older way.
 * @param {string} text
 */
function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) {
    navigator.clipboard?.writeText(text);
  }
}

/**
 * Opens the system's sheet for a text, if there is one. If that then fails, the text is copied.
 * @param {string} text
 */
function share(text) {
  navigator.share?.({ text }).catch((error) => error.name === "AbortError" || copy(text));
  return navigator.share !== undefined;
}

/**
 * Has the game open a file.
 * @param {import("./game.js").Game} game
 * @param {File | undefined} file
 */
async function open(game, file) {
  if (!file) {
    return;
  }
  const { files } = game.program;
  const part = file.slice(0, game.program.call("ttt_page_refused_size"));
  // What cannot be read, such as a folder, is not there, and the game says so.
  const bytes = await part.arrayBuffer().catch(() => undefined);
  if (bytes) {
    files.writeFile(file.name, new Uint8Array(bytes), { canOwn: true });
  }
  game.send("open_file", file.name);
  if (bytes) {
    files.unlink(file.name);
  }
}

/**
 * Listens for drops and pastes, and returns the host's functions for the rest.
 * @param {import("./game.js").Game} game
 * @param {HTMLInputElement} picker
 * @returns {import("./program.js").Host}
 */
export function exchange(game, picker) {
  const { program } = game;
  program.files.mkdirTree(FOLDER);
  program.files.chdir(FOLDER);
  picker.addEventListener("change", () =>
    open(game, picker.files?.[0]).then(() => (picker.value = "")),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(game, event.dataTransfer?.files[0]);
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    game.send("paste", event.clipboardData?.getData("text/plain") ?? "");
  });
  return {
    copy: (text) => copy(program.text(text)),
    share: (text) => share(program.text(text)),
    pickFile: () => picker.click(),
    download(path) {
      const name = program.text(path);
      const href = URL.createObjectURL(
        new Blob([program.files.readFile(name)], { type: "application/octet-stream" }),
      );
      program.files.unlink(name);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
    },
  };
}
