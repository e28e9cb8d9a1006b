import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { itemNamesOf } from '../src-server/rules/items';
import { type ParsedConfig, parseConfig } from '../src-server/settings/config';
import { nameOf, type Path, valueAt } from '../src-server/settings/document';
import type { Settings } from '../src-shared/settings';
import { additionsTo, type Change, isSame, typedIn, withChange } from './file/changes';
import { Doubt } from './file/typed';
import { titleOf } from './form/fields';
import { OLD_RESOURCES, type OldResource } from './presets';
import { type Answers, FRAMEWORKS, type FrameworkName, INVENTORIES, inventoryNamedBy } from './servers';

const NEW_FILE = '// The settings of d4rk_divegear. To change them, open this file with setup.html.\n{\n}\n';

export interface Opened {
  name: string;
  text: string;
}

/** An edit that is not in the file. */
export interface Refusal {
  typed: string;
  says: string;
  /** The field's name, for a list of all refusals. */
  place: string;
}

/** Without an inventory there are no items to keep. */
function switchOf(answers: Answers | null): string | null {
  return answers && answers.inventory !== 'none' ? answers.before : null;
}

/** The owner's file as they work on it. The text is the only copy of the settings, and the form never makes it invalid. */
export class Draft {
  text: string = $state('');
  savedText: string = $state('');
  /** Null until they have named their framework. */
  answers: Answers | null = $state.raw(null);
  /** What players see, by item name. The inventory keeps these, so the file does not. */
  readonly labels = new SvelteMap<string, string>();
  readonly refusals = new SvelteMap<string, Refusal>();

  readonly parsed: ParsedConfig = $derived(this.judge(this.text));
  readonly typed: unknown = $derived(typedIn(this.text));
  readonly defaults: Settings = $derived(this.judge('{}').config?.settings as Settings);

  /** Items that players own already, and that keep their pictures. */
  readonly ownedItems = new SvelteSet<string>();
  /** Null for a new file. */
  readonly openedName: string | null;
  /** The first valid settings, on which an installed resource runs. */
  private installed: Settings | undefined = $state.raw();
  /** What the answer about the old resource has added, so that another answer can take it back. */
  private switched: Change[] = [];

  constructor(opened: Opened | null) {
    this.openedName = opened?.name ?? null;
    this.text = opened?.text ?? NEW_FILE;
    this.savedText = this.text;
    this.installed = this.parsed.config?.settings;
  }

  /** The resource is on the server, with the inventory that is chosen now. */
  get isRunning(): boolean {
    return this.answers?.before === 'installed' && this.installed?.inventory === this.parsed.config?.settings.inventory;
  }

  /** Those that the server's inventory has already. */
  get knownItems(): string[] {
    return this.isRunning && this.installed ? itemNamesOf(this.installed) : [];
  }

  get isUnsaved(): boolean {
    return this.text !== this.savedText;
  }

  get police(): string {
    return FRAMEWORKS[this.answers?.framework ?? 'other'].police;
  }

  get oldResource(): OldResource | undefined {
    const all: Partial<Record<string, OldResource>> = OLD_RESOURCES;
    return all[this.answers?.before ?? ''];
  }

  /** Makes the changes only if the server's own parser accepts the result. Returns why not, or null. */
  change(...changes: Change[]): string | null {
    const text = changes.reduce(withChange, this.text);
    const { config, findings, errors } = this.judge(text);
    const [finding] = findings;
    if (!config) return finding ? this.describe(finding.path, finding.says, changes) : errors.join(' ');
    this.text = text;
    return null;
  }

  /** For a field: a refusal is kept, to stand beside it. */
  enter(path: Path, place: string, typed: string, read: () => unknown): void {
    const says = this.attempt(() => [[path, read()]]);
    if (says) this.refusals.set(path.join('.'), { typed, says, place });
    else this.refusals.delete(path.join('.'));
  }

  /** Like `change`, for changes that are read from what was typed. */
  attempt(read: () => Change[]): string | null {
    try {
      return this.change(...read());
    } catch (error) {
      if (error instanceof Doubt) return `It ${error.message}`;
      throw error;
    }
  }

  /** For a tank or a station. Stations are numbered, so the refusals of all of them go. */
  remove(change: Change): string | null {
    const [path] = change;
    const start = `${(typeof path[1] === 'number' ? path.slice(0, 1) : path).join('.')}.`;
    for (const key of [...this.refusals.keys()]) if (key.startsWith(start)) this.refusals.delete(key);
    return this.change(change);
  }

  /** The other answers follow from it, until they are changed. */
  chooseFramework(framework: FrameworkName): string | null {
    const { inventory, before } = FRAMEWORKS[framework];
    const named = inventoryNamedBy(this.parsed.config?.settings.inventory ?? 'auto');
    return this.answer({ framework, inventory: named ?? inventory, before: this.openedName ? 'installed' : before });
  }

  /** Returns why the old resource's settings could not be added, or null. */
  answer(answers: Answers): string | null {
    const switchBefore = switchOf(this.answers);
    this.answers = answers;
    this.installed ??= this.parsed.config?.settings;
    const named = inventoryNamedBy(this.parsed.config?.settings.inventory ?? 'auto');
    if (named !== answers.inventory) this.change([['inventory'], INVENTORIES[answers.inventory].setting]);

    if (switchOf(answers) === switchBefore) return null;
    const untouched = this.switched.filter(([path, value]) => isSame(valueAt(this.typed, path), value));
    this.change(...untouched.map(([path]): Change => [path]));
    this.switched = additionsTo(this.text, (switchOf(answers) && this.oldResource?.settings) || {});
    return this.change(...this.switched);
  }

  private judge(text: string): ParsedConfig {
    return parseConfig(text, { canServe: () => true, isEsx: this.answers?.framework === 'esx' });
  }

  /** A change can also clash with another setting, which is then named. */
  private describe(path: Path, says: string, changes: Change[]): string {
    const isOwn = changes.some(([changed]) => isSame(changed, path));
    return `${isOwn ? 'It' : (titleOf(path.at(-1)) ?? nameOf(path))} ${says}`;
  }
}
