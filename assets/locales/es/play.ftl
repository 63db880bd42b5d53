name-you = Tú
name-computer = Máquina
name-first = Jugador 1
name-second = Jugador 2
name-friend = Rival
name-by-mark = Jugador { $mark }

status-review = Jugada { $number } de { $moves }
status-turn = { $who ->
    [you] Te toca
    [computer] Juega la máquina
   *[named] Juega { $name }
}
status-win = { $who ->
    [you] ¡Ganaste!
    [computer] Gana la máquina
   *[named] ¡Gana { $name }!
}
status-draw = Empate
status-no-result = Sin resultado
status-sending = Enviando…
draws = Empate
card-leads-on = { $detail } ›
card-edit = Editar
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-numbered = Nivel { $number }
level-character = { $number ->
    [1] Dormilón
    [2] Torpón
    [3] Risueño
    [4] Sereno
    [5] Sabio
    [6] Astuto
    [7] Feroz
   *[8] Titán
}
move-number = { $number }.

undo = Deshacer
hint = Pista
new-game = Nueva
menu = Menú
review = Analizar
rematch = Revancha
resign = Rendirse
my-game = Volver
back = Atrás
next = Siguiente
try-it = Probar
done = Listo
retry = Repetir

why = Motivo
better = Mejor
fix-my-mistakes = Corregir errores
spoken-why = Motivo. Mostrar lo que permite esta jugada
spoken-better = Mostrar la mejor jugada y lo que sigue

play-computer = Contra la máquina
try-ultimate = Probar Súper
play-level = Pasar a { $level }
redo = Rehacer
play-here = Jugar { $place }
nudge-left = Apuntar más a la izquierda
nudge-up = Apuntar más arriba
nudge-down = Apuntar más abajo
nudge-right = Apuntar más a la derecha

starts = { $who ->
    [you] Esta vez eres X y empiezas tú.
    [computer] Esta vez la máquina es X y empieza.
   *[named] Esta vez { $name } es X y empieza.
}
tap-again = Toca otra vez para jugar.
tap-ends-game = Así acaba la partida.
seeking-hint = Buscando una buena jugada…
judging = Analizando jugadas… { $percent }%
dead-game = Ya nadie puede ganar. Con Revancha, cuenta como empate.
practice-game = Partida de práctica: no puntúa.
shared-game = Partida compartida: no puntúa.
level-beaten = ¡Ganaste en { $level } sin pistas!
next-level = Tres victorias seguidas. ¿Pasas a { $level }?
well-played = { $who ->
    [you] ¡Bien jugado!
   *[named] ¡Bien jugado, { $name }!
}
after-loss = { $turn ->
    [0] ¡Buena partida! ¿Jugamos otra?
    [1] ¡Buen intento! La próxima puede ser tuya.
   *[2] ¡Qué duelo! Con cada partida mejoras.
}
after-draw = Nadie hizo línea. ¿Otra vez?
after-long-draw = { $moves } jugadas sin línea. ¿Otra vez?

welcome-back = ¡Hola de nuevo! Tu partida te espera.
sound-is-on = Con sonido.
sound-is-off = Sin sonido.
set-aside = La partida a medias queda en Partidas.
undo-brings-back = «Deshacer» la recupera.
brought-back = Partida recuperada.
score-was-reset = Marcador a cero. Lo jugado sigue en Partidas.
names-kept = Guardado. Las partidas terminadas conservan sus nombres.
seats-changed = Los dos cambiaron de puesto.
score-stays = Los puntos van con el nombre. Escribe el anterior y vuelven.
copied-link = Enlace copiado. Quien lo abra verá esta posición.
copied-link-to-game = Enlace copiado. Quien lo abra verá toda la partida.
copied-moves = Jugadas copiadas. Quien las pegue verá esta posición.
copied-moves-of-game = Jugadas copiadas. Quien las pegue verá toda la partida.
exported = Tus partidas están en { $path }.
imported = { $games ->
    [0] El archivo no trae partidas nuevas.
    [one] Se añadió { $games } partida a Partidas.
   *[other] Se añadieron { $games } partidas a Partidas.
}
imported-moves = Tus partidas ya tienen las jugadas nuevas del archivo.

spoken-played = { $mark } jugó en { $place }.
spoken-turn = Juega { $mark } ({ $name }).
spoken-review = Jugada { $number } de { $moves }.
spoken-win = { $who ->
    [you] Ganaste.
    [computer] Gana la máquina.
   *[named] Gana { $name }.
}
spoken-draw = Empate.
spoken-no-result = Sin resultado.
spoken-score = Marcador: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, empates { $draws }.
spoken-empty = vacía
spoken-cell = Casilla { $place }, { $content }
spoken-fading-cell = Casilla { $place }, { $content }, la próxima en borrarse
spoken-cell-in-play = Tablero { $board }, casilla { $cell }, { $content }
spoken-cell-out-of-play = Tablero { $board }, casilla { $cell }, { $content }, no disponible
spoken-cell-won = Tablero { $board }, casilla { $cell }, { $content }, tablero ganado por { $mark }
spoken-card = { $name }, { $mark }, puntos: { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, puntos: { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Cambiar nombres, colores y dibujos
spoken-move = Jugada { $number }: { $mark } en { $place }
spoken-inaccuracy = Jugada { $number }: { $mark } en { $place }, una imprecisión
spoken-mistake = Jugada { $number }: { $mark } en { $place }, un error
spoken-blunder = Jugada { $number }: { $mark } en { $place }, un error grave
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, superado sin pistas
next-mistake = Siguiente error
spoken-title = { $title }.
spoken-line = Lo que sigue: { $moves }.
spoken-done = { $task }. Hecho.

clock = Reloj
clock-none = No
spoken-time-left = Tiempo restante: { $time }.
spoken-time-is-low = { $who ->
    [you] Te quedan menos de diez segundos.
   *[named] A { $name } le quedan menos de diez segundos.
}
clock-is = Reloj de { $clock }.
clock-means = Cada cual tiene { $start }.
clock-means-with-increment = Cada cual tiene { $start }, más { $increment } por jugada.
minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
minutes-and-seconds = { $minutes } y { $seconds }
