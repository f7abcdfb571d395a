# What a page says in place of an error that advises a flag.
on-page-rows_attack = la tabla se ha leído con los tipos atacantes en las filas y los defensores en las columnas; si no es así, envíala de nuevo y marca «Su tabla tiene los tipos defensores en las filas»
on-page-rows_defend = la tabla se ha leído con los tipos defensores en las filas y los atacantes en las columnas
on-page-missing_chart = no hay tabla de tipos; añade types.csv o elige gen9 en «Tabla de tipos que usar»
on-page-pairs_read = la tabla se ha leído con un par por fila, empezando por { $first } que ataca a { $second }, y 1 para los pares que faltan; si es al revés, envíala de nuevo y marca «Su tabla tiene los tipos defensores en las filas»
on-page-types_overruled = los tipos vienen de la tabla elegida en «Tabla de tipos que usar», así que sus ajustes de aquí no se usan
on-page-only_in_full = estos archivos solo se leen con las reglas completas: { $names }
on-page-no_trainers = este paquete no tiene entrenadores; una carpeta de Essentials solo los tiene con las reglas completas
on-page-pack_errors = errores en el paquete: { $count }; corrígelos y envíalo de nuevo
on-page-whose_games = ninguna columna dice de quién son las partidas; escribe un nombre en «Jugador, si el archivo no lo dice»
on-page-date_order = las fechas no aclaran si `{ $text }` lleva primero el día o el mes; elígelo en «Fechas como 3/4/2026»
