leagues = Ligas
week = Jornada
week-number = Jornada { $number }
night_games = Partidas por jornada
start-friends = Unos jugadores
start-teams = Dos equipos
team-name-of = Nombre del equipo { $number }
team-against = { $first } contra { $second }
role = Figura como
role-bowler = Jugador
role-blind = Ausente
role-vacancy = Vacante
roles-about = Un ausente puntúa por su promedio, así que lo necesita. Una vacante no necesita nombre. Una liga guarda sus equipos, y así solo los escribes una vez.
series-search = Busca por jugador, equipo, liga, lugar, fecha o jornada
series-deleted-only = Series borradas
series-find = Buscar
series-none-found = Ninguna serie tiene todas esas palabras.

sheet-keys = Teclas
sheet-conflict = Otro dispositivo anotó esto antes. Mira la hoja antes de seguir.
sheet-impossible = Esa bola no es posible aquí.
sheet-dropped = Sin anotar:
sheet-waiting = Pendiente de guardar:
sheet-stay = Fijar
sheet-take-turns = Por turnos
deck-open = Bolos en pie
redo = Rehacer
step-undone = Deshecho: { $step }.
step-redone = Rehecho: { $step }.
step-ball = el { $mark } de { $name } en el cuadro { $frame }
step-correction = la corrección del cuadro { $frame } de { $name }
step-game = la anotación de toda la partida { $game } de { $name }
step-deletion = el borrado de la partida { $game } de { $name }
step-addition = el alta de la partida { $game } de { $name }
step-deletions = el borrado de la serie
step-additions = el alta de la partida { $game }
step-details = un cambio en la alineación o en los datos
team-finished = Este equipo ha terminado
extra-game = Una partida más
winner-handicap = Con hándicap, { $count ->
        [one] gana
       *[other] empatan
    } { $names } con { $score }.
winner-scratch = Sin hándicap, { $count ->
        [one] gana
       *[other] empatan
    } { $names } con { $score }.
winner-night = Puntos de la jornada: { $first } { $won }, { $second } { $lost }.
needs-level = Los equipos van empatados.
needs-to-lead = Para ponerse delante, { $team } debe recortar { $pins } al otro equipo.
needs-to-win = Para ganar, { $team } debe sumar { $pins }. Con un bolo menos empata.
needs-too-many = Una diferencia de { $gap } es más de lo que { $team } aún puede recuperar.
scratch = Sin hándicap
handicap = Hándicap
to-win-scratch = Ganar sin hándicap
points = Puntos
points-game = Puntos de la partida
points-night = Puntos de hoy
handicap-worked = Hándicap { $handicap } = ({ $basis } − { $average }) × { $percent } %
handicap-given = Hándicap { $handicap }, tal como se dio
handicap-lacking = Sin promedio, y por tanto sin hándicap: { $names }.
handicap-give = Dar un promedio
handicap-figure = Hándicap, si no sale del promedio
handicap-again = Tomar de nuevo de la liga los promedios y las condiciones
line-more = Total, pegar y más
line-absent = Marcar como ausente
line-arrived = Ya llegó
line-substitute = Suplente o promedio
game-deleted = La partida de { $name } está borrada.
game-restore = Recuperar
series-edit = Alineación y datos
series-back = Volver a la hoja
series-save = Guardar
series-delete = Borrar esta serie
series-delete-about = Una serie borrada no cuenta para nada. La encontrarás en Series borradas, y podrás recuperarla.
series-is-deleted = Esta serie está borrada.
series-restore = Recuperarla
line-up = Alineación
line-up-about = Para un suplente o una vacante que se cubre, escribe el nuevo nombre. Si no eliges en Desde, el nuevo jugador toma las partidas sin terminar, y un promedio corregido vale para todas las de un jugador. Un promedio vacío es el del jugador en esta liga. El botón Deshacer de la hoja revierte cualquiera de estos cambios.
line-from = Desde
line-from-usual = Automático
line-add = Añadir un jugador
odds-basis-few = Estimación con un promedio típico de { $average }, porque { $games ->
        [one] una partida guardada no basta
       *[other] { $games } partidas guardadas no bastan
    }.

leagues-about = Una liga guarda sus equipos, sus condiciones y su calendario. Así cada jornada empieza con un toque, y la clasificación se lleva sola.
no-leagues = Aún no hay ninguna liga. Crea una, o importa un archivo con una columna Liga.
league-new = Nueva liga
league-edit = Equipos y condiciones
league-terms = Condiciones
league-terms-about = Sin un número de jornadas, todos los equipos se enfrentan dos veces. Unos puntos nuevos valen para toda la temporada. Un cambio en la base, el porcentaje, los ausentes o las vacantes vale desde la próxima jornada.
league-teams-about = Escribe los jugadores de un equipo uno por línea y en su orden, cada uno con una coma y su promedio inicial. Un equipo menor que el más grande tiene vacantes.
league-more-teams = Sitio para más equipos
league-print = Imprimir
league-summary = Hándicap del { $percent } % de { $basis }{ $week ->
        [0] {""}
       *[other] , hasta la jornada { $week }
    }
league-no-teams = Esta liga aún no tiene equipos. Añádelos, o importa un archivo con las columnas Equipo y Rival.
league-schedule = Todo el calendario
league-start = Empezar
league-start-of = Empezar la jornada { $week }: { $first } contra { $second }
league-bowlers = Jugadores
league-bowlers-about = El hándicap es el de la próxima jornada. Quien no tiene partidas figura con su promedio inicial. No se cuentan ausentes ni vacantes.
standings = Clasificación
points-won = Ganados
points-lost = Perdidos
pins = Bolos
pins-with-handicap = Bolos con hcp
team-members-of = Jugadores del equipo { $number }
team-rests = Descansa: { $team }
team-none = Sin equipo
blind_penalty = Resta a un ausente
vacancy_score = Puntuación de una vacante
weeks = Jornadas
game_points = Puntos por partida
total_points = Puntos por el total

history-games = Últimas partidas
history-all-series = Todas las series
merge-other = Otra grafía de este jugador
merge = Unirla a este
merge-also = También figura como { $name }
merge-separate = No es el mismo jugador

import-preview = Vista previa
import-is-preview = Vista previa: aún no se ha guardado nada
import-confirm = Importar estas partidas
import-changes-nothing = Este archivo no cambiaría nada.
import-sample = Las primeras partidas nuevas
import-dry-run = Fue un ensayo, así que no se guardó nada.
imported-replaced = Sustituidas: { $count }.
count-new = Nuevas
count-replaced = Sustituidas
imports = Importaciones anteriores
import-did = Añadidas: { $added }. Cambiadas: { $changed }.
import-undone = Deshecha
import-undo-about = Deshacer una importación borra las partidas que añadió y devuelve las puntuaciones que sustituyó. La última va primero.
