calculator-attacker-ability = Habilidad del atacante
calculator-defender-ability = Habilidad del defensor
calculator-attacker-item = Objeto del atacante
calculator-defender-item = Objeto del defensor
calculator-attacker-tera-type = Teratipo del atacante
calculator-defender-tera-type = Teratipo del defensor
calculator-attacker-tera = Atacante teracristalizado
calculator-defender-tera = Defensor teracristalizado
calculator-weather = Tiempo
calculator-terrain = Campo
calculator-screen = { $name } en el lado del defensor

calculator-first-hit = { $name } de { $attacker } quita { $damage } con su primer golpe a { $defender }: el { $share }% de sus { $hp } PS.
calculator-blocked = { $name } no hace daño a { $defender }, a causa de { $by }.
calculator-absorbed = El primer golpe de { $name } no hace daño a { $defender }, a causa de { $by }.
calculator-field = En el terreno: { $names }.
calculator-form = { $name } tiene la forma { $form }.
calculator-tera = Teratipo { $name }

calculator-factor-attack_stage = { $name }: nivel de la característica atacante { $value }
calculator-factor-defense_stage = { $name }: nivel de la característica defensora { $value }
calculator-factor-type = { $name }: el movimiento es de tipo { $value }
calculator-factor-base_power = { $name }: potencia base { $value }
calculator-factor-power = { $name }: potencia x { $value }
calculator-factor-least_power = { $name }: la potencia sube a { $value }
calculator-factor-attack = { $name }: característica atacante x { $value }
calculator-factor-defense = { $name }: característica defensora x { $value }
calculator-factor-weather = { $name }: daño x { $value }
calculator-factor-stab = { $name }: el STAB es { $value }
calculator-factor-effectiveness = { $name }: la eficacia es { $value }
calculator-factor-final = { $name }: daño x { $value }
calculator-factor-other = { $name } también cambia el resultado

calculator-whole-use = Un uso completo quita { $hp } PS ({ $share }%).
calculator-whole-use-hits = Un uso completo quita { $hp } PS ({ $share }%) en { $hits } golpes.
calculator-recoil = { $name } pierde { $hp } PS ({ $share }%){ $counting }.
calculator-healing = { $name } recupera hasta { $hp } PS ({ $share }%){ $counting }.
calculator-counting = contando { $names }

calculator-moves_first = Estas cifras valen si { $attacker } se mueve primero y { $defender } ha elegido un ataque.
calculator-moves_last = Estas cifras valen si { $attacker } se mueve después de { $defender }.
calculator-fails = { $name } falla aquí: su efecto necesita algo que no se da cuando ambos acaban de entrar, ilesos.
calculator-calls_another = { $name } usa otro movimiento, que sí puede hacer daño. Consulta ese movimiento para ver cuánto.
calculator-fails_when_repeated = { $name } funciona una vez, y falla si se repite.
calculator-attacker_cannot_tera = { $attacker } no puede teracristalizarse con su teratipo, así que estas cifras no lo cuentan.
calculator-defender_cannot_tera = { $defender } no puede teracristalizarse con su teratipo, así que estas cifras no lo cuentan.
calculator-left-out = las reglas básicas no tienen en cuenta estas habilidades: { $names }

try-full-flag = --full juega con ellas
try-gen9-full = --pack gen9 --full juega con ellas
