import type { Warning } from '../src-shared/hud';

interface Tune {
  wave: OscillatorType;
  notesHertz: number[];
  noteSeconds: number;
}

/** Each differs in rhythm as well as pitch, so they can be told apart without looking. */
const TUNES: Record<Warning, Tune> = {
  low_oxygen: { wave: 'sine', notesHertz: [1175, 1175], noteSeconds: 0.16 },
  turn_around: { wave: 'sine', notesHertz: [784, 1047, 1568], noteSeconds: 0.15 },
  too_deep: { wave: 'triangle', notesHertz: [523, 349], noteSeconds: 0.32 },
  no_oxygen: { wave: 'triangle', notesHertz: [1760, 1245, 1760, 1245, 1760, 1245], noteSeconds: 0.12 },
};

const LOUDEST_GAIN = 0.4;
const RAMP_SECONDS = 0.01;
const CLOSE_AFTER_MS = 2000;

export function playWarning(warning: Warning, volume: number): void {
  if (volume <= 0) return;
  const { wave, notesHertz, noteSeconds } = TUNES[warning];
  const audio = new AudioContext();
  const peak = volume * LOUDEST_GAIN;

  notesHertz.forEach((frequency, index) => {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 0.85;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    // A note that starts or stops at full gain clicks.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + RAMP_SECONDS)
      .setValueAtTime(peak, (start + end) / 2)
      .linearRampToValueAtTime(0, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });

  // An open context keeps the audio thread running, and warnings are rare.
  window.setTimeout(() => audio.close(), CLOSE_AFTER_MS);
}
