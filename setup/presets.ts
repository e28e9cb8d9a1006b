// Settings that an owner can take over as a whole.

export interface OldResource {
  /** As the question offers it. */
  words: string;
  /** They keep the dive times that players know. */
  settings: object;
  /** The items that it brought, with their labels. They keep their pictures. */
  items: Record<string, string>;
  /** What to do with it. */
  steps: string[];
}

const gearAsTank = (capacity: number): object => ({ tanks: { diving_gear: { capacity, depthDecay: false } } });

export const OLD_RESOURCES = {
  qbx_divegear: {
    words: 'qbx_divegear, as on every new Qbox server',
    settings: gearAsTank(100),
    items: {},
    steps: [
      'Stop the whole server. Move the folder qbx_divegear out of resources: it is usually in resources/[qbx]. Leave qbx_diving, the coral job.',
    ],
  },
  'qb-diving': {
    words: 'qb-diving, as on every new QBCore server',
    settings: gearAsTank(200),
    items: {},
    steps: ['Leave qb-diving running, for its coral job.'],
  },
  esx_scuba: {
    words: 'esx_scuba',
    settings: {
      tanks: { scuba_set: { capacity: 400, depthDecay: false, includesGear: true, percentKey: 'oxy', wetsuit: true } },
      refillStations: [{ position: [-1686.9, -1072.5, 13.2], pricePerMinute: 150, blip: {} }],
    },
    items: { scuba_set: 'Scuba Set' },
    steps: [
      'Stop the server, and move the folder esx_scuba out of resources. Its stations go with it, so check those under Settings.',
      'Take scuba_fins out of your shops. Fins are now part of the wetsuit.',
    ],
  },
  trx_divingjob: {
    words: 'trx_divingjob',
    settings: {
      gearItem: false,
      depthDecay: false,
      tooDeepDecayFactor: 2,
      tanks: {
        dive_tank_al40: { capacity: 240, tooDeepDepth: 45 },
        dive_tank_al80: { capacity: 360, tooDeepDepth: 60 },
        dive_tank_hp100: { capacity: 540, tooDeepDepth: 90 },
        dive_tank_twin: { capacity: 780, tooDeepDepth: 130 },
        dive_tank_ccr: { capacity: 1200, tooDeepDepth: 140 },
      },
    },
    items: {
      dive_tank_al40: 'AL40 Tank',
      dive_tank_al80: 'AL80 Tank',
      dive_tank_hp100: 'HP100 Tank',
      dive_tank_twin: 'Twin Set',
      dive_tank_ccr: 'Rebreather',
    },
    steps: [
      'Stop the server, and move the folder trx_divingjob out of resources. Its job and its levels are not replaced.',
    ],
  },
  another: {
    words: 'Another diving script',
    settings: {},
    items: {},
    steps: [
      'Players keep their items if you give their names under Settings: each tank under Tanks, and the others under Item names.',
      'Stop the server, and move the old script out of resources. A job that only pays for finds can stay, unless it needs the old gear.',
    ],
  },
} satisfies Record<string, OldResource>;

export interface NewTank {
  words: string;
  label: string;
  /** `police` is the job, or the type of job, that stands for the police on this framework. */
  settings(police: string): object;
}

export const NEW_TANKS = {
  plain: { words: 'An ordinary tank', label: '', settings: () => ({ capacity: 600 }) },
  police: {
    words: 'A tank for police on duty',
    label: 'Police Tank',
    settings: (police) => ({ capacity: 1200, groups: { [police]: 0 }, onDuty: true }),
  },
  spare_air: {
    words: 'A spare air: one minute for an emergency, without other gear, never refilled',
    label: 'Spare Air',
    settings: () => ({
      capacity: 60,
      includesGear: true,
      putOnSuitTimeMs: 1000,
      refill: 'never',
      sharing: false,
      torch: false,
      prop: false,
      wetsuit: false,
    }),
  },
  rebreather: {
    words: 'A rebreather: half an hour at any depth, slow to put on, refilled only at a station',
    label: 'Rebreather',
    settings: () => ({
      capacity: 1800,
      depthDecay: false,
      putOnSuitTimeMs: 12_000,
      refill: 'station',
      sharing: false,
      prop: { model: 'xm_prop_x17_scuba_tank' },
    }),
  },
} satisfies Record<string, NewTank>;
