live-game = A distancia
invited = Por llegar
connected = En línea
away = Ausente

invite-a-friend = Invitar a alguien
show-the-link = Mostrar el enlace
setting-up = Preparando la partida…
first-to-open = Quien abra primero este enlace juega contra ti, y quien llegue después puede mirar.
hosted-here = Este equipo aloja la partida en su red local mientras esta ventana siga abierta.
only-opens-here = Este enlace solo sirve en este equipo.
friend-needs-the-game = La otra persona también necesita el juego, para pegar ahí el enlace.
notify-me = Avisarme de mi turno
resign-question = ¿Quieres rendirte?
resign-warning = Cuenta como derrota. Luego puedes pedir la revancha.
yes-resign = Sí, me rindo
leave = Salir para siempre
leave-question = ¿Salir de esta partida en línea?
leave-warning = No podrás volver.
leave-loses = Si está en curso, cuenta como derrota.
yes-leave = Sí, salir
stay = Quedarme
delete-leaves = También saldrás para siempre de la partida en línea, y se avisará a tu rival.

show-link = Ver enlace
send-link = Enviar enlace
add-name = Poner nombre
yes = Sí
no = No
withdraw = Retirar
take-seat = Jugar como { $mark }
go-there = Ir allí
watch = Mirar

joining = Entrando en la partida…
connecting = Conectando…
retrying = Sin conexión. Reintentando; la partida está guardada.
retrying-unsent = Sin conexión. Queda guardado y se enviará cuando vuelva.
cut-off-timed = Sin conexión. Hasta que vuelva, los relojes pueden estar mal.
cut-off-unsent = Sin conexión. Quizá eso no haya llegado, y puede que tu tiempo corra.
nobody-yet = Esperando a que tu rival abra el enlace.
friend-away = { $name } no está en línea.
game-will-wait = La partida espera.
send-link-again = Si no logra volver, envía otra vez el enlace.
clock-runs-on = Aun así, el reloj sigue.
watching = Estás mirando.
earlier-game = Después hubo revancha.
move-and-send = Eres { $mark }. Juega y envía el enlace.
send-and-wait = Envía el enlace y abre el que te devuelvan.
send-the-end = Envía el enlace para que tu rival vea el final.

ended-resigned = { $who ->
    [you] Te rendiste.
   *[named] { $name } se rindió.
}
ended-left = { $who ->
    [you] Saliste de la partida.
   *[named] { $name } salió de la partida.
}
ended-out-of-time = { $who ->
    [you] Agotaste tu tiempo.
   *[named] { $name } agotó su tiempo.
}
no-line-left = { $who ->
    [you] Ya no podías hacer línea.
   *[named] { $name } ya no podía hacer línea.
}
ended-dead = Ya nadie podía ganar.
ended-room-gone = El servidor ya no tiene esta partida.
ended-seat-taken = Tu puesto pasó a otro dispositivo.
status-moved = Puesto movido
room-closed = Esta partida está cerrada.

react = Decir algo
reaction = { $id ->
    [hello] ¡Hola!
    [nice_move] ¡Qué jugada!
    [oops] ¡Uy!
   *[good_game] ¡Bien jugado!
}
spoken-reaction = { $name }: { $words }
reactions = Reacciones al jugar en línea
reactions-on = Sí
reactions-off = No

asks-takeback = { $name } pide deshacer una jugada.
reply-goes-too = La tuya también se iría.
asks-rematch = { $name } pide la revancha.
asks-seat = Alguien pide el puesto de { $name }.
asking-takeback = Pediste deshacer tu jugada.
asking-rematch = Pediste la revancha.
asking-seat = Pediste el puesto de { $name }.
declined-takeback = Esta vez no se deshace.
declined-rematch = Por ahora no hay revancha.
declined-seat = No se aceptó que ocupes el puesto.
withdrawn-takeback = La petición de deshacer ya no sigue en pie.
withdrawn-rematch = La revancha ya no sigue en pie.
withdrawn-seat = Se retiró la petición del puesto.
lapsed-takeback = La partida avanzó y la petición de deshacer ya no vale.
lapsed-rematch = La partida avanzó y la petición de revancha ya no vale.
lapsed-seat = La petición del puesto ya no vale.

joined = { $name } ya está aquí.
seated = El puesto es tuyo: eres { $mark }.
took-back = Jugada deshecha.
rewound = El servidor perdió las últimas jugadas. La partida sigue desde aquí.
copied-invitation = Enlace copiado. Envíalo a tu rival.
copied-own-side = Enlace copiado. Es el de tu lado: juega antes de enviar uno.
link-was-earlier = La partida va por delante de ese enlace. Así está ahora.
link-changed-moves = Ese enlace trae otras jugadas. Ahora valen esas.

call-your-move = Te toca contra { $name }.
call-clock-runs = Tu reloj corre.
call-game-over = Terminó tu partida con { $name }.
call-playing-on = Le toca a { $name } en tu partida en línea.
call-of-another = Otra partida: { $news }
waiting-game = Volver con { $name }
spoken-menu-with-call = Menú. Alguien te espera.

no-advice-yet = No hay pistas ni análisis hasta el final.
only-watching = Solo estás mirando.
nobody-there = Tu rival aún no está aquí.
not-over = Antes termina la partida o ríndete.
no-randomness = Este dispositivo no da números al azar para proteger tu puesto.
already-declined = Eso se rechazó o se retiró, y aún no se puede volver a pedir.
seat-not-free = Ese puesto no está libre.
shared-score = El marcador en línea no se puede reiniciar.
reacted-just-now = Espera unos segundos para otra reacción.
cannot-react = Las reacciones necesitan un servidor más reciente.
not-connected = No hay conexión, así que no se envió.
no-link-yet = Habrá enlace cuando el servidor prepare la partida.
denied-not-stored = El servidor no pudo guardarlo. Prueba en un rato.
denied-nobody-to-ask = Tu rival tiene una versión muy antigua para eso.
denied-too-late = Lo que enviaste llegó tarde y no cuenta.

fault-unreachable = El servidor no responde. Revisa la red y comprueba que esté encendido.
fault-no-such-room = Esa partida no existe. El enlace está mal o caducó: pide otro.
fault-wrong-secret = El servidor no reconoce tu puesto. Empieza otra partida.
fault-old-client = Actualiza el juego: es más antiguo que el servidor.
fault-old-server = El servidor es más antiguo que el juego. Pide que lo actualicen.
fault-too-many-rooms = Hay demasiadas partidas desde tu dirección. Sal de alguna o usa otro servidor.
fault-no-more-rooms = No caben más partidas en el servidor. Prueba más tarde.
fault-too-many-connections = Hay demasiadas conexiones desde tu dirección. Cierra alguna partida.
fault-server-full = Servidor lleno. Se reintentará pronto.
fault-too-fast = Muy rápido para el servidor. Se reintentará pronto.
fault-not-stored = El servidor no puede guardar ahora. Espera o avisa a quien lo gestiona.
fault-bad-message = El juego y el servidor no se entienden. Actualiza los dos.
