/* What is heard: sounds, speech, and announcements for a screen reader. */

const MOST_ANNOUNCEMENTS = 6;

/**
 * Does something slow once the next frame has been painted. A hidden tab has no frames.
 * @param {() => unknown} task
 */
function afterFrame(task) {
  (document.hidden ? queueMicrotask : requestAnimationFrame)(() => setTimeout(task));
}

/** Plays sounds. A running device costs a phone's battery, so it runs only around one. */
class Speaker {
  constructor() {
    /** @type {AudioContext | undefined} */
    this.device = undefined;
    this.playing = 0;
    addEventListener("pointerup", () => this.prepare());
    addEventListener("keyup", () => this.prepare());
  }

  /** Opens the device at the first touch, so that no move has to wait for that. */
  prepare() {
    if (!this.device) {
      afterFrame(() => this.device || this.open()?.suspend());
    } else if (this.playing > 0) {
      // Safari starts the device only as a finger lifts, and a move is made as it comes down.
      this.device.resume();
    }
  }

  /** Returns the device, unless nobody has touched the page yet: a sound would come much later. */
  open() {
    if (window.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
      this.device ??= new AudioContext();
    }
    return this.device;
  }

  /**
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    const device = this.open();
    if (!device) {
      return;
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(device, { buffer });
    source.onended = () => --this.playing === 0 && device.suspend();
    source.connect(device.destination);
    source.start();
    this.playing++;
    device.resume();
  }
}

/**
 * Returns the host's functions that are heard.
 * @param {import("./program.js").Program} program
 * @param {HTMLElement} log A live region.
 * @returns {import("./program.js").Host}
 */
export function voice(program, log) {
  const speaker = new Speaker();
  return {
    wantSound: (sound) => afterFrame(() => program.call("ttt_page_render_sound", sound)),
    play(pointer, count, rate) {
      const { buffer } = program.bytes(pointer, count * Float32Array.BYTES_PER_ELEMENT);
      speaker.play(new Float32Array(buffer), rate);
    },
    speak(text, interrupts) {
      if (!window.speechSynthesis) {
        return;
      }
      if (interrupts) {
        speechSynthesis.cancel();
      }
      const utterance = new SpeechSynthesisUtterance(program.text(text));
      // The page's language is set later in the same frame.
      queueMicrotask(() =>
        speechSynthesis.speak(Object.assign(utterance, { lang: document.documentElement.lang })),
      );
    },
    announce(text) {
      log.append(Object.assign(document.createElement("div"), { textContent: program.text(text) }));
      if (log.childElementCount > MOST_ANNOUNCEMENTS) {
        log.firstElementChild?.remove();
      }
    },
  };
}
