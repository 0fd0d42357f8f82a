/* Paints the shapes that the game gives, and measures its text. */

const MOST_WIDTHS = 8192;

/**
 * Returns a colour, given as 0xRRGGBBAA, as CSS writes it.
 * @param {number} color
 */
function css(color) {
  return `#${(color >>> 0).toString(16).padStart(8, "0")}`;
}

/**
 * Returns a font as CSS writes it.
 * @param {number} size
 * @param {number} isBold
 */
function font(size, isBold) {
  return `${isBold ? 600 : 400} ${size}px Inter, sans-serif`;
}

/**
 * Returns the host's function that measures a line. A layout asks for the same ones every frame.
 * @param {import("./program.js").Program} program
 * @returns {import("./program.js").Host}
 */
export function measuring(program) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  /** @type {Map<string, number>} */
  const widths = new Map();
  return {
    measure(pointer, size, isBold) {
      const text = program.text(pointer);
      const key = `${size} ${isBold} ${text}`;
      if (!widths.has(key)) {
        if (widths.size >= MOST_WIDTHS) {
          widths.clear();
        }
        pen.font = font(size, isBold);
        widths.set(key, pen.measureText(text).width);
      }
      return widths.get(key);
    },
  };
}

/**
 * Gives a canvas a pixel for each of the screen's. Returns whether that has emptied it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  const isNew = canvas.width !== width || canvas.height !== height;
  if (isNew) {
    Object.assign(canvas, { width, height });
  }
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
  return isNew;
}

/**
 * Colours what lies around the canvas: the unsafe edges, and the browser's own bars.
 * @param {string} color
 */
function surround(color) {
  const theme = /** @type {HTMLMetaElement} */ (document.querySelector("[name=theme-color]"));
  if (theme.content !== color) {
    theme.content = color;
    document.documentElement.style.background = color;
  }
}

/**
 * Returns the host's functions that paint.
 * @param {import("./game.js").Game} game
 * @param {HTMLCanvasElement} canvas
 * @returns {import("./program.js").Host}
 */
export function painting(game, canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  let ground = "";
  let isLost = false;
  /** @type {(x: number, y: number, width: number, height: number) => void} */
  const clip = (x, y, width, height) => {
    pen.restore();
    pen.save();
    pen.lineCap = "round";
    pen.rect(x, y, width, height);
    pen.clip();
    pen.beginPath();
  };
  // A phone takes a canvas's memory back when it is short of it.
  canvas.addEventListener("contextrestored", () => {
    isLost = true;
    game.wake();
  });
  return {
    preparePicture(width, height, background) {
      const isEmpty = resize(canvas, width, height) || isLost;
      isLost = false;
      ground = css(background);
      surround(ground);
      return isEmpty;
    },
    clip,
    clear(x, y, width, height) {
      clip(x, y, width, height);
      Object.assign(pen, { fillStyle: ground }).fillRect(x, y, width, height);
    },
    addBox: (x, y, width, height, radius) => pen.roundRect(x, y, width, height, radius),
    addLine(x, y, across, down) {
      pen.moveTo(x, y);
      pen.lineTo(x + across, y + down);
    },
    addArc: (x, y, radius, share) =>
      pen.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI),
    paintPath(color, thickness) {
      if (thickness > 0) {
        Object.assign(pen, { strokeStyle: css(color), lineWidth: thickness }).stroke();
      } else {
        Object.assign(pen, { fillStyle: css(color) }).fill();
      }
      pen.beginPath();
    },
    write(text, size, isBold, x, y, color) {
      Object.assign(pen, { font: font(size, isBold), fillStyle: css(color) });
      pen.fillText(game.program.text(text), x, y);
    },
  };
}
