import type { Conditions } from '../conditions';

const ADMIN = 'add_ace group.admin command allow';
const QBCORE = `${ADMIN}
  add_ace qbcore.god command allow
  add_principal qbcore.god group.admin
  add_principal qbcore.god qbcore.admin
  add_principal qbcore.admin qbcore.mod`;

/** What each framework's own server.cfg grants. ESX has a `group.owner` too, which inherits nothing. */
const STOCK: Partial<Record<Conditions['framework'], string>> = {
  qbox: `${ADMIN}
    add_principal group.admin group.mod
    add_principal group.mod group.support`,
  qb: QBCORE,
  qb2024: QBCORE,
  qbFork: QBCORE,
};

/** The server's ACEs and principals. */
export class Staff {
  private readonly aces: [principal: string, ace: string][] = [];
  private readonly parents: [child: string, parent: string][] = [];

  constructor({ framework }: Conditions) {
    this.execute(STOCK[framework] ?? ADMIN);
  }

  /** Lines of server.cfg. Those about anything else are passed over. */
  execute(lines: string): void {
    for (const line of lines.split('\n')) {
      const [command, principal = '', object = '', verdict] = line.trim().split(/\s+/);
      if (command === 'add_ace' && verdict === 'allow') this.aces.push([principal, object]);
      if (command === 'add_principal') this.parents.push([principal, object]);
    }
  }

  /** An ACE covers those below it, as `command` does `command.divegear`. */
  allows(principal: string, ace: string): boolean {
    const isOwn = this.aces.some(([holder, held]) => holder === principal && `${ace}.`.startsWith(`${held}.`));
    return isOwn || this.parents.some(([child, parent]) => child === principal && this.allows(parent, ace));
  }
}
