cancel = Cancelar
save = Guardar
keep-it = Conservar

game-name = Tres en raya
tab-play = Jugar
tab-games = Partidas
tab-settings = Ajustes
tab-help = Ayuda
back-to-my-game = Volver a mi partida
back-to-this-device = Jugar en este dispositivo
review-this-game = Analizar la partida
copy-link = Copiar enlace
copy-moves = Copiar las jugadas
paste = Pegar una partida

choose-a-game = Elige un juego
board = Tablero
size = Tamaño
against = Contra
against-friend = A dos
against-computer = Máquina
against-online = En línea
against-by-link = Por enlace
level = Nivel
who-starts = Quién empieza
take-turns = Por turnos
play = Jugar
resume = Continuar
invite = Invitar
carries-on = Ya hay una partida así en curso.
x-starts = Quien empieza es X.
online-means = Tendrás un enlace y un código QR para invitar a alguien.
by-link-means = Tras cada jugada, envías un enlace y esperas el de tu rival.

players = Jugadores
names = Nombres y dibujos
your-name = Tu nombre
name-too-long = Es demasiado largo. El máximo son { $most } caracteres.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Azul
    [violet] Violeta
    [pink] Rosa
    [orange] Naranja
    [gold] Dorado
   *[green] Verde
}
animal = { $id ->
    [cat] Gato
    [dog] Perro
    [rabbit] Conejo
    [bear] Oso
    [fox] Zorro
   *[frog] Rana
}

language = Idioma
language-system = Sistema
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
sound = Sonido
sound-on = Sí
sound-off = No
motion = Animación
motion-system = Sistema
motion-full = Completa
motion-reduced = Reducida
reset-score = Reiniciar marcador
reset-question = ¿Reiniciar este marcador?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Empates: { $draws }.

    Solo vuelve a cero el marcador de este duelo en este tablero. Lo jugado sigue en Partidas.
yes-reset = Sí, reiniciar
server = Servidor
server-address = Dirección
server-rule = Las partidas en línea se crean en este servidor. Si no pones ninguno, este equipo las aloja en su red local.
not-a-server = No es la dirección de un servidor. Escríbela así: { $example }

no-games = Aún no hay partidas. Aquí se guardan todas las que juegues.
show-games = Recientes
show-records = Resultados
record = Ganadas: { $wins }, perdidas: { $losses }, empates: { $draws }
no-records = Termina una partida y su resultado aparecerá aquí.
game-on-the-board = Ahora en el tablero
newer-games = Más recientes
older-games = Más antiguas
export = Exportar las partidas
import = Importar partidas
open = Abrir
delete = Eliminar
delete-question = ¿Eliminar esta partida?
delete-warning = No se podrá recuperar, y su resultado saldrá del marcador.
delete-warning-unscored = No se podrá recuperar.
yes-delete = Sí, eliminar
game-is-gone = Esa partida ya no está en la lista.
game-players = { $first } vs. { $second }
game-practice = Práctica.
game-watched = Como público.
game-shared = Compartida.
game-won = { $who ->
    [you] Ganaste.
    [computer] Ganó la máquina.
   *[named] Ganó { $name }.
}
game-drawn = Empate.
game-without-result = Sin resultado.
game-unfinished = Sin terminar.
game-your-move = Te toca.
game-your-answer = Falta tu respuesta.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
} { $year }

help-coach = ¿No sabes qué hacer? Pista muestra una buena jugada y explica por qué. Analizar recorre la partida, señala los errores y marca lo que era mejor. En Jugar, Aprender tiene lecciones y retos.
help-keys = Teclas
help-mac = En un Mac, usa Cmd en vez de Ctrl.
keys-digits = 1 a 9
keys-digits-do = Jugar o elegir tablero
keys-arrows = Flechas, Intro
keys-arrows-do = Mover el cursor, jugar ahí
keys-tab = Tab, Intro
keys-tab-do = Ir a un botón, pulsarlo
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Deshacer, rehacer
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Copiar la partida, pegar otra
keys-letters = R, H, M
keys-letters-do = Nueva partida, pista, silencio
keys-step = Izq., Der.
keys-step-do = Recorrer un análisis
keys-ends = Inicio, Fin
keys-ends-do = Primera y última jugada
keys-mistake = N
keys-mistake-do = Siguiente error
keys-page = Re Pág, Av Pág
keys-page-do = Desplazar un panel
keys-help = ?, Esc
keys-help-do = Ayuda, cerrar
keys-full-screen = F11
keys-full-screen-do = Pantalla completa
