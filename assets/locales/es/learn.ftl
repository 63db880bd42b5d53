lesson-task = { $step ->
    [line] Se gana con tres en raya. Completa tu línea.
    [block] Tu rival tiene dos en raya. Bloquea la línea.
    [fork] Amenaza dos líneas a la vez. Es la doble amenaza.
    [stop-fork] X prepara una doble amenaza. Amenaza tú, de modo que no la consiga al bloquear.
    [own-oldest] Al jugar se borra tu ficha más antigua. Gana con las otras dos.
    [their-oldest] Su ficha más antigua también se borra. Bloquea la única amenaza real.
    [freed-cell] Tu rival no puede jugar sobre su ficha más antigua. Apunta a esa casilla.
    [sending] Tu casilla envía a tu rival a un tablero. Que sea el de arriba a la derecha.
    [small-board] Con tres en raya ganas y cierras un tablero pequeño. Gana este.
    [free-choice] Te tocó un tablero cerrado, así que vale cualquiera abierto. Gana otro.
    [closed-boards] Envía a tu rival adonde no gane nada. Ojo: un tablero cerrado le deja elegir.
    [sacrifice] Cede un tablero para que tu rival te envíe adonde ganas la partida.
    [four] { $length ->
        [4] Tu rival tiene un tres y va a ganar. Impídelo.
       *[other] Tu rival tiene un cuatro y va a ganar. Impídelo.
    }
    [open-four] { $length ->
        [4] Forma un tres libre por ambos lados.
       *[other] Convierte tu tres abierto en un cuatro libre por ambos lados.
    }
    [open-three] { $length ->
        [4] Su dos abierto va a ser un tres libre por ambos lados. Impídelo.
       *[other] Su tres abierto va a ser un cuatro libre por ambos lados. Impídelo.
    }
   *[two-threats] Busca dónde se cruzan dos líneas tuyas y crea una doble amenaza.
}
lesson-right = { $step ->
    [line] ¡Sí! Mira siempre primero si puedes ganar.
    [block] ¡Sí! Si no puedes ganar ya, vigila sus líneas.
    [fork] ¡Sí! Si te bloquea una línea, ganas con la otra.
    [stop-fork] ¡Sí! X debe bloquear, y adiós doble amenaza.
    [own-oldest] ¡Sí! Solo cuentan tus dos últimas fichas.
    [their-oldest] ¡Sí! Solo sus dos últimas fichas hacen línea.
    [freed-cell] ¡Sí! Su jugada libera esa casilla, y ahí ganas.
    [sending] ¡Sí! De la casilla superior derecha, al tablero superior derecho.
    [small-board] ¡Sí! Ese tablero es tuyo, y ahí ya no juega nadie.
    [free-choice] ¡Sí! Poder elegir suele valer un tablero.
    [closed-boards] ¡Sí! Antes de jugar, mira a qué tablero envías a tu rival.
    [sacrifice] ¡Sí! Que se quede ese tablero: la partida es tuya.
    [four] ¡Sí! Eso siempre se bloquea enseguida.
    [open-four] ¡Sí! Solo puede bloquear un lado.
    [open-three] ¡Sí! Ya solo puede crecer por un lado.
   *[two-threats] ¡Sí! Solo puede parar una.
}
lesson-wrong = { $step ->
    [line] Así no haces línea. Busca dos fichas tuyas en raya.
    [block] Así su línea queda libre, y la completa.
    [fork] Así hay como mucho una amenaza, y se puede parar.
    [stop-fork] Al bloquear eso, X crea una doble amenaza.
    [own-oldest] Así no haces línea con tus dos últimas fichas.
    [their-oldest] Sus dos últimas fichas aún hacen línea.
    [freed-cell] Así puede bloquear cualquier amenaza.
    [sending] Así va a otro tablero. Juega arriba a la derecha en el tuyo.
    [small-board] Así no haces línea en este tablero.
    [free-choice] Así no ganas un tablero. Busca dos fichas tuyas en raya.
    [closed-boards] Así puede jugar donde tiene dos en raya.
    [sacrifice] Tras esta respuesta, ya no ganas en 2 jugadas.
    [four] Así su línea queda libre, y la completa.
    [open-four] Así hay como mucho una casilla ganadora, y se puede bloquear.
    [open-three] Así queda espacio a ambos lados, y un bloqueo no basta.
   *[two-threats] Así hay como mucho una amenaza, y se puede parar.
}
lesson-over = Fin de la lección.

puzzle-task = { $moves ->
    [one] Eres { $mark }. Gana con esta jugada.
   *[other] Eres { $mark }. Gana en { $moves } jugadas.
}
solved-before = Ya lo resolviste antes.
puzzle-goes-on = { $moves ->
    [one] ¡Bien! Ahora remata.
   *[other] ¡Bien! Ahora gana en { $moves } jugadas.
}
puzzle-slower = Así también ganas, pero hay algo más rápido.
puzzle-wrong = { $moves ->
    [one] Así no ganas.
   *[other] Tras esta respuesta, ya no ganas en { $moves } jugadas.
}
puzzle-theme = { $theme ->
    [finish] Mira primero si puedes ganar.
    [fork] No se pueden parar dos amenazas a la vez.
    [counter] Un bloqueo también puede amenazar.
    [timing] Calculaste qué ficha se borraba.
    [sacrifice] Ganar la partida bien vale un tablero.
    [free-choice] Poder elegir puede decidir la partida.
    [sending] Enviaste a tu rival adonde todo pierde.
    [forcing] Las jugadas forzadas no dan respiro.
   *[build-up] Una amenaza puede llevar a otra.
}
streak = { $days ->
    [one] Vuelve mañana y sigue tu racha.
   *[other] Llevas { $days } días seguidos.
}
clue-area = Prueba una casilla coloreada.
clue-cells = Prueba { $cells }.
clue-move = Juega en { $keys }.

try-task = Busca una jugada mejor que la de la partida.
try-any = Prueba una jugada distinta a la de la partida.
fix-task = Eres { $mark }. Busca una jugada mejor que la tachada.
fix-task-written = Aquí { $mark } jugó en { $place }. Busca algo mejor.
tried-right = ¡Sí! Es tan buena como la mejor.
tried-better = Es mejor que la de la partida, pero hay otra aún mejor.
tried-same = Es la misma jugada de la partida.
tried-no-better = No es mejor que la jugada de la partida.
tried-worse = Es peor que la jugada de la partida.
fix-over = Ese era tu último error.

status-lesson = Lección: { $number } de { $steps }
status-puzzle = Reto { $id }
status-daily = Reto del día
status-fix = Error { $number } de { $mistakes }
status-solved = ¡Resuelto!

learn = Aprender
lesson = Lección
puzzles = Retos
steps-done = Pasos hechos: { $done } de { $steps }
puzzles-solved = Resueltos: { $solved } de { $puzzles }
daily-streak = { $days ->
    [0] Uno nuevo cada día, igual para todos
    [one] Tu racha es de { $days } día
   *[other] Tu racha es de { $days } días
}
levels-beaten = Niveles superados sin pistas
accuracy = Precisión
no-accuracy = Analiza una partida terminada en este tablero para ver aquí tu precisión.
accuracy-so-far = { $games ->
    [one] { $latest }% en tu única partida analizada.
   *[other] { $latest }% en tu última partida analizada y { $mean }% en las últimas { $games }.
}

copied-puzzle = Enlace copiado. Quien lo abra verá este reto.
copied-lesson = Enlace copiado. Quien lo abra verá esta lección.
puzzle-link-cut-off = Ese enlace está cortado. Entero acaba así: #puzzle-12-end
no-such-puzzle = Ese reto no existe. Quizá tengas que actualizar el juego.
