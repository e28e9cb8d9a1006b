---@meta
-- Annotations for the Lua language server. Copy this file into your workspace, and list it in no manifest. Then:
--   local divegear = exports.d4rk_divegear --[[@as Divegear.ServerExports]]
-- It is made from types/d4rk_divegear.d.ts by "npm run types".

---@class Divegear.Position
---@field x number
---@field y number
---@field z number

---@class Divegear.WornState
---@field worn boolean
---@field submerged boolean
---@field tank string # The tank's item name.
---@field oxygen number # Seconds of breathing at the surface rate, like `capacity`.
---@field capacity number
---@field depth number # Metres; 0 unless submerged.
---@field torch boolean
---@field timeLeft number # Real seconds until the tank is empty, at the present depth and with any buddy.

---@class Divegear.DiveState
---@field downed boolean
---@field worn boolean
---@field submerged? boolean
---@field tank? string # The tank's item name.
---@field oxygen? number # Seconds of breathing at the surface rate, like `capacity`.
---@field capacity? number
---@field depth? number # Metres; 0 unless submerged.
---@field torch? boolean
---@field timeLeft? number # Real seconds until the tank is empty, at the present depth and with any buddy.

---@alias Divegear.Warning 'no_oxygen'|'too_deep'|'turn_around'|'low_oxygen'

---@class Divegear.Guide
---@field to 'target'|'waypoint'|'boat'|'entry'
---@field distance number # Metres sideways.
---@field angle number # Degrees clockwise from where the camera looks, from -180 to 180.
---@field label? string # Only for a target, like `height`.
---@field height? number # Metres above the diver; negative below.

---@class Divegear.OwnDive
---@field warning? 'no_oxygen'|'too_deep'|'turn_around'|'low_oxygen' # The instruction that the HUD shows.
---@field diveSeconds number
---@field canShare boolean # The share key would give oxygen to someone within reach.
---@field sharing? 'donor'|'buddy'
---@field breath? number # The seconds that are left without a supply, while they are being counted.
---@field guide? Divegear.Guide # Only in the water.

---@class Divegear.BareState
---@field worn boolean
---@field submerged boolean
---@field depth number
---@field warning? 'no_oxygen'|'too_deep'|'turn_around'|'low_oxygen' # The instruction that the HUD shows.
---@field diveSeconds number
---@field canShare boolean # The share key would give oxygen to someone within reach.
---@field sharing? 'donor'|'buddy'
---@field breath? number # The seconds that are left without a supply, while they are being counted.
---@field guide? Divegear.Guide # Only in the water.
---@field oxygen? number # Seconds of breathing at the surface rate, like `capacity`.
---@field capacity? number
---@field timeLeft? number # Real seconds until the tank is empty, at the present depth and with any buddy.

---@class Divegear.ClientDiveState
---@field worn boolean
---@field submerged? boolean
---@field depth? number # Metres; 0 unless submerged.
---@field warning? 'no_oxygen'|'too_deep'|'turn_around'|'low_oxygen' # The instruction that the HUD shows.
---@field diveSeconds? number
---@field canShare? boolean # The share key would give oxygen to someone within reach.
---@field sharing? 'donor'|'buddy'
---@field breath? number # The seconds that are left without a supply, while they are being counted.
---@field guide? Divegear.Guide # Only in the water.
---@field oxygen? number # Seconds of breathing at the surface rate, like `capacity`.
---@field capacity? number
---@field timeLeft? number # Real seconds until the tank is empty, at the present depth and with any buddy.
---@field tank? string # The tank's item name.
---@field torch? boolean

---@alias Divegear.GearOnReason 'used'|'restored'|'export'

---@alias Divegear.GearOffReason 'used'|'export'|'downed'|'item_gone'|'empty'|'forbidden'|'loan_ended'|'command'|'logout'|'disconnect'|'resource_stop'

---@alias Divegear.LoanEndReason 'used'|'export'|'downed'|'item_gone'|'empty'|'forbidden'|'loan_ended'|'command'|'logout'|'disconnect'|'resource_stop'|'ended'|'expired'|'swapped'

---@class Divegear.TankDetails
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---@alias Divegear.Account 'cash'|'bank'

---@class Divegear.Refill
---@field by 'export'|'command'|'cartridge'|'station'
---@field price number
---@field account? 'cash'|'bank' # Only with a price above 0.
---@field station? number # Its place in `refillStations`, counted from 1.

---@class Divegear.CasualtyDetails
---@field worn boolean
---@field position Divegear.Position
---@field donor? number # Whose tank they breathe from, if not their own.
---@field supplied boolean # They have air: from their tank, a donor or a bell.
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---@alias Divegear.DownedEndReason 'revived'|'ashore'|'left'

---@class Divegear.BeforeGearOn
---@field tankId? string
---@field reason 'used'|'export'
---@field swap boolean
---@field oxygen number
---@field capacity number
---@field character string
---@field tank string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---@class Divegear.LoggedEvent
---@field event 'downed'|'gearOn'|'gearOff'|'diveStarted'|'diveEnded'|'oxygenEmpty'|'downedEnded'|'tankRefilled'|'tankSwapped'|'shareStarted'|'shareEnded'|'loanEnded'|'implausibleReport'|'surfaced' # `surfaced` is a player who has come up without their gear.
---@field seconds number # Since the start of the dive.
---@field reason? 'used'|'restored'|'export'|'downed'|'item_gone'|'empty'|'forbidden'|'loan_ended'|'command'|'logout'|'disconnect'|'resource_stop'|'ended'|'expired'|'swapped'|'revived'|'ashore'|'left'
---@field item? string
---@field added? number
---@field buddy? number
---@field donor? number
---@field supplied? boolean
---@field position? Divegear.Position
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field by? 'export'|'command'|'cartridge'|'station'
---@field price? number
---@field account? 'cash'|'bank' # Only with a price above 0.
---@field station? number # Its place in `refillStations`, counted from 1.

---@class Divegear.LoggedDive
---@field character string
---@field at number # Its start, in Unix seconds.
---@field seconds number
---@field maxDepth number
---@field position Divegear.Position # Where it was deepest.
---@field tank string
---@field endedBy? 'used'|'export'|'downed'|'item_gone'|'empty'|'forbidden'|'loan_ended'|'command'|'logout'|'disconnect'|'resource_stop'|'surfaced' # Missing until the entry is final.
---@field events Divegear.LoggedEvent[]

---@class Divegear.HeldTank
---@field slot number # 0 for a lent tank.
---@field tank string
---@field tankId? string # An unused tank has none yet.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field worn boolean

---@class Divegear.GuideTarget
---@field position Divegear.Position|number[]
---@field label? string

---d4rk_divegear:gearOn is a server event, with (id, details).
---@class Divegear.OnGearOn
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field reason Divegear.GearOnReason

---d4rk_divegear:gearOff is a server event, with (id, details).
---@class Divegear.OnGearOff
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field reason Divegear.GearOffReason
---@field item? string

---d4rk_divegear:diveStarted is a server event, with (id, details).
---@class Divegear.OnDiveStarted
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---d4rk_divegear:diveEnded is a server event, with (id, details).
---@class Divegear.OnDiveEnded
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field seconds number
---@field maxDepth number
---@field interrupted boolean

---d4rk_divegear:oxygenEmpty is a server event, with (id, details).
---@class Divegear.OnOxygenEmpty
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---d4rk_divegear:downed is a server event, with (id, details).
---@class Divegear.OnDowned
---@field worn boolean
---@field position Divegear.Position
---@field donor? number # Whose tank they breathe from, if not their own.
---@field supplied boolean # They have air: from their tank, a donor or a bell.
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---d4rk_divegear:downedEnded is a server event, with (id, details).
---@class Divegear.OnDownedEnded
---@field worn boolean
---@field position Divegear.Position
---@field donor? number # Whose tank they breathe from, if not their own.
---@field supplied boolean # They have air: from their tank, a donor or a bell.
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field reason Divegear.DownedEndReason

---d4rk_divegear:tankRefilled is a server event, with (id, details).
---@class Divegear.OnTankRefilled
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field by 'export'|'command'|'cartridge'|'station'
---@field price number
---@field account? 'cash'|'bank' # Only with a price above 0.
---@field station? number # Its place in `refillStations`, counted from 1.
---@field added number

---d4rk_divegear:tankSwapped is a server event, with (id, details).
---@class Divegear.OnTankSwapped
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---d4rk_divegear:shareStarted is a server event, with (id, details).
---@class Divegear.OnShareStarted
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field buddy number

---d4rk_divegear:shareEnded is a server event, with (id, details).
---@class Divegear.OnShareEnded
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field buddy number

---d4rk_divegear:loanEnded is a server event, with (id, details).
---@class Divegear.OnLoanEnded
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field reason Divegear.LoanEndReason

---d4rk_divegear:implausibleReport is a server event, with (id, details).
---@class Divegear.OnImplausibleReport
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field reported number
---@field lowest number
---@field highest number
---@field seconds number

---d4rk_divegear:beforeGearOn is a server event, with (id, details).
---@class Divegear.OnBeforeGearOn
---@field tankId? string
---@field reason 'used'|'export'
---@field swap boolean
---@field oxygen number
---@field capacity number
---@field character string
---@field tank string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.

---d4rk_divegear:beforeRefill is a server event, with (id, details).
---@class Divegear.OnBeforeRefill
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field by 'export'|'command'|'cartridge'|'station'
---@field price number
---@field account? 'cash'|'bank' # Only with a price above 0.
---@field station? number # Its place in `refillStations`, counted from 1.

---d4rk_divegear:beforeShare is a server event, with (id, details).
---@class Divegear.OnBeforeShare
---@field character string
---@field tank string
---@field tankId string
---@field slot number # 0 for a lent tank.
---@field lent boolean
---@field oxygen number
---@field capacity number
---@field submerged boolean
---@field depth number
---@field caller? string # The resource or the admin who did it.
---@field buddy number

---d4rk_divegear:diveLogged is a server event, with (id, details).
---@class Divegear.OnDiveLogged
---@field character string
---@field at number # Its start, in Unix seconds.
---@field seconds number
---@field maxDepth number
---@field position Divegear.Position # Where it was deepest.
---@field tank string
---@field endedBy? 'used'|'export'|'downed'|'item_gone'|'empty'|'forbidden'|'loan_ended'|'command'|'logout'|'disconnect'|'resource_stop'|'surfaced' # Missing until the entry is final.
---@field events Divegear.LoggedEvent[]

---d4rk_divegear:stateChanged is a client event, with (details).
---@class Divegear.OnStateChanged
---@field worn boolean
---@field submerged? boolean
---@field depth? number # Metres; 0 unless submerged.
---@field warning? 'no_oxygen'|'too_deep'|'turn_around'|'low_oxygen' # The instruction that the HUD shows.
---@field diveSeconds? number
---@field canShare? boolean # The share key would give oxygen to someone within reach.
---@field sharing? 'donor'|'buddy'
---@field breath? number # The seconds that are left without a supply, while they are being counted.
---@field guide? Divegear.Guide # Only in the water.
---@field oxygen? number # Seconds of breathing at the surface rate, like `capacity`.
---@field capacity? number
---@field timeLeft? number # Real seconds until the tank is empty, at the present depth and with any buddy.
---@field tank? string # The tank's item name.
---@field torch? boolean

---@class Divegear.ServerExports
local ServerExports = {}

---@param id string|number
---@return Divegear.DiveState
function ServerExports:getDiveState(id) end

---@param id string|number
---@param options? { tank: string }|{ lend: string, seconds?: number }
---@return boolean
function ServerExports:equipGear(id, options) end

---@param id string|number
---@param tankId? string
---@return boolean
function ServerExports:endLoan(id, tankId) end

---@param who string|number|{ character: string|number }
---@return Divegear.LoggedDive[]
function ServerExports:getDiveLog(who) end

---@param text string
function ServerExports:refuse(text) end

---@param id string|number
---@return Divegear.HeldTank[]
function ServerExports:getTanks(id) end

---@param id string|number
---@param slot number
---@return boolean
function ServerExports:refillTank(id, slot) end

---@param id string|number
---@return boolean
function ServerExports:removeGear(id) end

---@param id string|number
---@param seconds number
---@return boolean
function ServerExports:setOxygen(id, seconds) end

---A factor of 0 is air from outside, as in a diving bell. The gauge shows the label.
---@param id string|number
---@param name string
---@param factor? number
---@param label? string
---@return boolean
function ServerExports:setDrainModifier(id, name, factor, label) end

---@param id string|number
---@param name string
---@param metres? number
---@return boolean
function ServerExports:setDepthLimit(id, name, metres) end

---@class Divegear.ClientExports
local ClientExports = {}

---@return Divegear.ClientDiveState
function ClientExports:getDiveState() end

---@param visible boolean
function ClientExports:setHudVisible(visible) end

---@param target? Divegear.GuideTarget
function ClientExports:setGuide(target) end
