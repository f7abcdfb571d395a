tune-met-already = El objetivo ya se cumple, así que no hay que cambiar nada.
tune-met = { $edits ->
        [one] Un cambio cumple el objetivo.
       *[other] { $edits } cambios cumplen el objetivo.
    }{ $others ->
        [0] {""}
        [one] {" "}Hay otra manera.
       *[other] {" "}Hay otras { $others } maneras.
    }
tune-unmet = El objetivo no se alcanzó dentro de los límites. Lo más cercano que se encontró aún deja fuera a { $names }. Quizá se alcance con más clases de cambio, un límite más amplio o una franja más ancha.
tune-near = El objetivo no está confirmado, pero lo más cercano falla por tan poco que podría ser cosa de los dados. Deja fuera a { $names }. Una franja algo más ancha se cumpliría.
tune-nothing-helps = El objetivo no se cumple, y ningún cambio permitido lo acerca. Deja fuera a { $names }. Quizá se alcance con más clases de cambio, menos bloqueos o una franja más ancha.
tune-hurried = La búsqueda se detuvo antes de tiempo, así que esto es lo mejor hasta ahora.
tune-way = Manera { $number }
tune-nearest = Lo más cercano
tune-as-it-is = Tal como está
tune-off = no cumple el objetivo
tune-side-effects = Efectos secundarios, en puntos: { $names }.
tune-no-side-effects = No se ve que otra criatura cambie un punto o más.
tune-search-agrees = El bot más fuerte, search, no lo contradice. Habría mostrado un desvío de unos { $points } puntos.
tune-search-blind = El bot más fuerte, search, no lo contradice, pero sus partidas son pocas para decir mucho de cada criatura.
tune-search-differs = Aviso: parece que solo vale para el bot rápido. Cuando el bot más fuerte, search, juega en ambos lados, se estima que no cumplen el objetivo: { $names }.
tune-search-skipped = No hubo tiempo de comprobarlo con el bot más fuerte, search.
tune-method-duels = Las tasas son de uno contra uno, entre { $count } criaturas.
tune-method-teams = Las tasas son de equipos al azar de { $size }, entre { $count } criaturas.
tune-method = Salen de dados que la búsqueda no vio, con al menos { $games } partidas por criatura del objetivo, y ± es un intervalo del 95%.
tune-written = La manera { $number } se escribió en { $place }.
reason-outspeeds-more = { $name } supera ahora en velocidad a { $count } rivales más.
reason-outspeeds-fewer = { $name } supera ahora en velocidad a { $count } rivales menos.
reason-hits-more = { $name } debilita ahora a { $count } rivales con menos golpes.
reason-hits-fewer = { $name } necesita ahora más golpes para debilitar a { $count } rivales.
reason-lasts-more = { $name } aguanta ahora más golpes de { $count } rivales.
reason-lasts-fewer = { $name } cae ahora ante { $count } rivales con menos golpes.
reason-swaps = { $name } usa ahora { $taken } en lugar de { $dropped }.
reason-takes = { $name } usa ahora también { $taken }.
reason-drops = { $name } ya no usa { $dropped }.

ask-tune = ¿Qué cambio?
ask-tune-about = Busca los cambios más pequeños que cumplen un objetivo. Rellena uno o varios, y di qué puede cambiar.
tune-goals = El objetivo
tune-even = Igualar a estas (nombres, con comas)
tune-within = Con un margen de (puntos)
tune-target = Llevar a esta criatura
tune-target-band = A una tasa de victorias de (%)
tune-all = Mantener a todas entre (%)
tune-teams = Juzgar por equipos, y no uno contra uno
tune-changes = Qué puede cambiar
tune-stats = Las estadísticas base
tune-moves = La potencia o la precisión de un movimiento
tune-learnsets = Los movimientos que se aprenden
tune-chart = La tabla de tipos
tune-level = Los niveles de tus propios sets
tune-keep-total = Conservar cada total de estadísticas
tune-locks = No tocar (criaturas, movimientos, tipos o estadísticas)
tune-limit = Cambio máximo de una cifra (%)
tune-max_edits = Máximo de cambios
tune-seconds = Máximo de segundos
tune-sets = Tus propios sets, pegados. Entonces solo juegan ellos
tune-hurry = Parar y ver lo mejor hasta ahora
tune-lines = Las líneas que cambian
tune-try = Ver a todas las criaturas con estos cambios
tune-sets-file = Tus sets, con estos niveles:
tune-more-edits = Los { $count } cambios
tune-nothing-yet = El objetivo no se cumple, y aún no se había hallado un cambio que ayude. Deja fuera a { $names }.
tune-written-unchanged = No hay cambios, así que lo escrito en { $place } no altera nada.
