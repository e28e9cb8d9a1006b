import type { Gauge, HudLook } from '../../src-shared/hud';

const FIGURES = {
  metric: { depth: 24.5, pressure: 96, distance: 85 },
  imperial: { depth: 80, pressure: 1392, distance: 279 },
};

/** A moment with a warning, so that the player sees the room that its banner takes. */
export function sampleGauge({ hudUnits, hudDisplay }: HudLook): Gauge {
  const { depth, pressure, distance } = FIGURES[hudUnits];
  return {
    timeLeftSeconds: hudDisplay === 'pressure' ? null : 72,
    pressure: hudDisplay === 'time' ? null : pressure,
    fill: 0.32,
    notch: 0.33,
    level: 'normal',
    onReserve: false,
    depth,
    deep: false,
    depthLimit: null,
    diveSeconds: 154,
    torch: true,
    instruction: 'turn_around',
    breathSeconds: null,
    sharing: null,
    inBell: false,
    labels: [],
    arrow: { to: 'boat', label: null, distance, angle: 40, height: null },
    hints: [],
  };
}
