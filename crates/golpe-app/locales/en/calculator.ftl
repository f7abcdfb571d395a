calculator-attacker-ability = Attacker's ability
calculator-defender-ability = Defender's ability
calculator-attacker-item = Attacker's item
calculator-defender-item = Defender's item
calculator-attacker-tera-type = Attacker's Tera type
calculator-defender-tera-type = Defender's Tera type
calculator-attacker-tera = Attacker has used Tera
calculator-defender-tera = Defender has used Tera
calculator-weather = Weather
calculator-terrain = Terrain
calculator-screen = { $name } on the defender's side

calculator-first-hit = { $attacker }'s { $name } takes { $damage } from { $defender } with its first hit: { $share }% of its { $hp } HP.
calculator-blocked = { $name } does no damage to { $defender }, because of { $by }.
calculator-absorbed = The first hit of { $name } does no damage to { $defender }, because of { $by }.
calculator-field = Field: { $names }.
calculator-form = { $name } is in the form { $form }.
calculator-tera = Tera { $name }

calculator-factor-attack_stage = { $name }: attacking stat's stage { $value }
calculator-factor-defense_stage = { $name }: defending stat's stage { $value }
calculator-factor-type = { $name }: the move's type is { $value }
calculator-factor-base_power = { $name }: base power { $value }
calculator-factor-power = { $name }: power x { $value }
calculator-factor-least_power = { $name }: power raised to { $value }
calculator-factor-attack = { $name }: attacking stat x { $value }
calculator-factor-defense = { $name }: defending stat x { $value }
calculator-factor-weather = { $name }: damage x { $value }
calculator-factor-stab = { $name }: STAB is { $value }
calculator-factor-effectiveness = { $name }: effectiveness is { $value }
calculator-factor-final = { $name }: damage x { $value }
calculator-factor-other = { $name } also changes the result

calculator-whole-use = A whole use takes { $hp } HP ({ $share }%).
calculator-whole-use-hits = A whole use takes { $hp } HP ({ $share }%) in { $hits } hits.
calculator-recoil = { $name } loses { $hp } HP ({ $share }%){ $counting }.
calculator-healing = { $name } regains up to { $hp } HP ({ $share }%){ $counting }.
calculator-counting = counting { $names }

calculator-moves_first = These figures hold if { $attacker } moves first, and { $defender } has chosen an attack.
calculator-moves_last = These figures hold if { $attacker } moves after { $defender }.
calculator-fails = { $name } fails here: its effect needs something that is not so when both have just entered, unhurt.
calculator-calls_another = { $name } uses another move, which may do damage. Ask about that move to see how much.
calculator-fails_when_repeated = { $name } works once, and fails if it is used again.
calculator-attacker_cannot_tera = { $attacker } cannot use Tera with its Tera type, so these figures are without it.
calculator-defender_cannot_tera = { $defender } cannot use Tera with its Tera type, so these figures are without it.
calculator-left-out = the core rules leave out these abilities: { $names }

try-full-flag = --full plays by them
try-gen9-full = --pack gen9 --full plays by them
