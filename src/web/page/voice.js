/* What is heard: sounds, speech, and announcements for a screen reader. */

const MOST_ANNOUNCEMENTS = 6;

/** Plays sounds. A running device costs a phone's battery, so it runs only around one. */
class Speaker {
  constructor() {
    /** @type {AudioContext | undefined} */
    this.device = undefined;
    this.playing = 0;
    // Safari starts the device only as a finger lifts, and a move is made as it comes down.
    addEventListener("pointerup", () => this.playing > 0 && this.device?.resume());
  }

  /**
   * Plays samples, unless nobody has touched the page yet: they would sound much later.
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    const device = (this.device ??= new AudioContext());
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
    play(pointer, count, rate) {
      const { buffer } = program.bytes(pointer, count * Float32Array.BYTES_PER_ELEMENT);
      // Opening the device takes a while, so the move is painted first.
      const play = () => setTimeout(() => speaker.play(new Float32Array(buffer), rate));
      (document.hidden ? queueMicrotask : requestAnimationFrame)(play);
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
