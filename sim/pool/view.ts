import type { Player } from '../player';
import { type Diver, type Sample, SLOTS } from './diver';
import { hintFor } from './hints';
import type { Line, Pool } from './pool';
import { kindOf } from './sea/props';
import { suitOf } from './sea/suit';

export interface Slot {
  label: string;
  icon: string | null;
  count: number;
  durability: number | null;
  worn: boolean;
}

/** What the page shows in one frame. The simulator changes its objects in place, which Svelte cannot see. */
export interface View {
  nowMs: number;
  player: Player;
  hint: string;
  vitals: { name: string; health: number; breathing: string }[];
  vehicle: 'car' | 'boat' | null;
  language: string;
  languages: string[];
  slots: (Slot | null)[];
  supplies: { name: string; label: string }[];
  job: string;
  isOnDuty: boolean;
  bar: { label: string; share: number } | null;
  menu: { title: string; options: { title: string; description: string; progress?: number }[] } | null;
  notices: Diver['notices'];
  bindings: { command: string; key: string; label: string }[];
  stations: string[];
  sightings: { name: string; things: string }[];
  tanks: { label: string; worn: boolean; metadata: string }[];
  samples: Sample[];
  log: Line[];
}

export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function breathingOf({ player: { body }, hasOxygen, isOnHose }: Diver): string {
  if (!body.alive) return 'dead';
  if (!body.submerged) return 'in the air';
  if (body.drowning) return 'drowning';
  if (isOnHose) return "on the other's tank";
  return hasOxygen ? 'on own tank' : 'holding breath';
}

function iconOf({ kit: { icons }, trial }: Pool, name: string): string | null {
  if (Object.hasOwn(icons, name)) return icons[name] ?? null;
  if (name === trial.gearItem) return icons.diving_gear ?? null;
  if (name === trial.cartridgeItem) return icons.diving_fill ?? null;
  return (trial.tanks.includes(name) && icons.diving_tank_medium) || null;
}

function thingsOn(other: Player, { game }: Player): string {
  if (!game.pedOf(other)) return 'out of sight';
  const things: string[] = [...game.objectsOn(other).map(kindOf).sort(), ...game.lightsOf(other).map(() => 'beam')];
  if (Object.values(suitOf(other.body)).includes(true)) things.push('wetsuit');
  return things.join(', ') || 'nothing';
}

export function look(pool: Pool): View {
  const { me, world } = pool;
  const { tanks, labels } = pool.trial;
  const { player, wornTank } = me;
  const { inventory, game, screen } = player;
  const { bar, menu } = player.screen;
  const { nowMs } = world.clock;
  const language = player.locale ?? world.conditions.locale;
  const labelOf = (name: string): string => world.framework.definitions[name]?.label ?? name;

  return {
    nowMs,
    player,
    hint: hintFor(pool),
    vitals: pool.divers.map((diver) => ({
      name: diver.name,
      // A ped dies at 100 of its 200.
      health: Math.max(0, Math.ceil(diver.player.body.health - 100)),
      breathing: breathingOf(diver) + (diver.isCuffed ? ', cuffed' : ''),
    })),
    vehicle: me.isInCar ? 'car' : me.boat && 'boat',
    language,
    // A player keeps their language when it leaves the owner's texts.
    languages: [...new Set([...pool.languages, language])],
    slots: Array.from({ length: SLOTS }, (_, index) => {
      const item = inventory.slots.get(index + 1);
      if (!item) return null;
      const { name, count, metadata } = item;
      const durability = typeof metadata.durability === 'number' ? metadata.durability : null;
      return { label: labelOf(name), icon: iconOf(pool, name), count, durability, worn: item === wornTank };
    }),
    supplies: [...labels.keys(), 'money'].map((name) => ({ name, label: labelOf(name) })),
    job: Object.entries(inventory.groups)[0]?.join(' ') ?? '',
    isOnDuty: inventory.onDuty,
    bar: bar && { label: bar.label, share: (nowMs - bar.startedAtMs) / bar.duration },
    menu,
    notices: me.notices,
    bindings: [...game.bindings].map(([command, binding]) => ({ command, ...binding })),
    stations: [...screen.zones.values()].map(({ label, coords }) => `${label} at ${coords.map(Math.round).join(', ')}`),
    sightings: pool.divers.map((diver) => ({ name: diver.name, things: thingsOn(diver.player, player) })),
    tanks: inventory
      .items()
      .filter(({ name }) => tanks.includes(name))
      .map((item) => ({ label: labelOf(item.name), worn: item === wornTank, metadata: JSON.stringify(item.metadata) })),
    samples: me.samples,
    log: pool.log,
  };
}
