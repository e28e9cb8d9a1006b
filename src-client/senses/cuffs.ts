import { hasCuffs, isInventoryBusy, ownPed } from '../bridge/players';
import type { Ui } from '../bridge/ui/choose';

/** Police scripts use the game's cuffs, or lock the inventory. A progress bar locks it too. */
export function isCuffed(ui: Ui): boolean {
  return hasCuffs(ownPed()) || (isInventoryBusy() && !ui.isAnyBarRunning());
}
