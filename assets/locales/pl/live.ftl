live-game = Gra zdalna
invited = Zaproszono
connected = Online
away = Offline

invite-a-friend = Zaproś do gry
show-the-link = Pokaż link
setting-up = Szykujemy partię…
first-to-open = Kto pierwszy otworzy ten link, zagra z tobą, a reszta będzie oglądać.
hosted-here = Dopóki to okno jest otwarte, ten komputer jest serwerem gry w swojej sieci lokalnej.
only-opens-here = Ten link działa tylko na tym komputerze.
friend-needs-the-game = Druga osoba też musi mieć tę grę i wkleić do niej link.
notify-me = Powiadom o moim ruchu
resign-question = Poddać partię?
resign-warning = To liczy się jako porażka. Nadal możesz poprosić o rewanż.
yes-resign = Tak, poddaję
leave = Wyjdź na dobre
leave-question = Wyjść z partii online?
leave-warning = Nie będzie powrotu.
leave-loses = Jeśli partia już trwa, liczy się jako porażka.
yes-leave = Tak, wyjdź
stay = Zostań
delete-leaves = Wyjdziesz też na dobre z partii online, a druga osoba się o tym dowie.

show-link = Pokaż link
send-link = Wyślij link
add-name = Dodaj imię
yes = Tak
no = Nie
withdraw = Wycofaj
take-seat = Graj jako { $mark }
go-there = Przejdź
watch = Oglądaj

joining = Dołączanie do partii…
connecting = Łączenie…
retrying = Brak połączenia. Próbujemy znowu, partia jest zapisana.
retrying-unsent = Brak połączenia. Zapisano. Wyślemy po jego odzyskaniu.
cut-off-timed = Brak połączenia. Dopóki nie wróci, zegary mogą się mylić.
cut-off-unsent = Brak połączenia. To mogło nie dotrzeć, a twój czas może biec.
nobody-yet = Czekamy, aż druga osoba otworzy link.
friend-away = { $name } jest offline.
game-will-wait = Partia poczeka.
send-link-again = Jeśli nie może wrócić, wyślij link ponownie.
clock-runs-on = Zegar mimo to chodzi.
watching = Oglądasz partię.
earlier-game = Potem był rewanż.
move-and-send = Grasz jako { $mark }. Zrób ruch i wyślij link.
send-and-wait = Wyślij link i otwórz ten, który wróci.
send-the-end = Wyślij link, by druga osoba zobaczyła koniec.

ended-resigned = { $who ->
    [you] Poddajesz się.
   *[named] { $name } się poddaje.
}
ended-left = { $who ->
    [you] Wychodzisz z partii.
   *[named] { $name } wychodzi z partii.
}
ended-out-of-time = { $who ->
    [you] Twój czas minął.
   *[named] { $name } przekracza czas.
}
no-line-left = { $who ->
    [you] Nie możesz już ułożyć linii.
   *[named] { $name } nie może już ułożyć linii.
}
ended-dead = Nikt nie mógł już wygrać.
ended-room-gone = Tej partii nie ma już na serwerze.
ended-seat-taken = Twoje miejsce jest teraz na innym urządzeniu.
status-moved = Miejsce przeniesione
room-closed = Partia online jest zamknięta.

react = Powiedz coś
reaction = { $id ->
    [hello] Cześć!
    [nice_move] Ładny ruch!
    [oops] Ups!
   *[good_game] Dobra gra!
}
spoken-reaction = { $name }: { $words }
reactions = Reakcje w partiach online
reactions-on = Wł.
reactions-off = Wył.

asks-takeback = { $name } prosi o cofnięcie ruchu.
reply-goes-too = Twój też zniknie.
asks-rematch = { $name } proponuje rewanż.
asks-seat = { $name } jest offline. Widz chce zająć to miejsce.
asking-takeback = Prosisz o cofnięcie swojego ruchu.
asking-rematch = Proponujesz rewanż.
asking-seat = { $name } jest offline. Prosisz o to miejsce.
declined-takeback = Tym razem bez cofania ruchu.
declined-rematch = Na razie bez rewanżu.
declined-seat = Twoją prośbę o miejsce odrzucono.
withdrawn-takeback = Prośba o cofnięcie ruchu jest już nieaktualna.
withdrawn-rematch = Propozycja rewanżu jest już nieaktualna.
withdrawn-seat = Prośba o miejsce jest już nieaktualna.
lapsed-takeback = Prośba o cofnięcie wygasła, bo gra poszła dalej.
lapsed-rematch = Propozycja rewanżu wygasła, bo gra poszła dalej.
lapsed-seat = Prośba o miejsce wygasła.

joined = { $name } dołącza.
seated = Masz miejsce i grasz jako { $mark }.
took-back = Ruch cofnięty.
rewound = Serwer utracił ostatnie ruchy. Gra toczy się dalej stąd.
copied-invitation = Link skopiowany. Wyślij go drugiej osobie.
copied-own-side = Link skopiowany, ale otwiera twoje miejsce. Zrób ruch, zanim wyślesz link.
link-was-earlier = Partia jest dalej niż ten link. Tak wygląda teraz.
link-changed-moves = Ten link ma inne ruchy. Teraz on obowiązuje.

call-your-move = { $name } czeka na twój ruch.
call-clock-runs = Twój zegar chodzi.
call-game-over = Ty i { $name }: koniec partii.
call-playing-on = W twojej partii online ruch ma { $name }.
call-of-another = Inna partia: { $news }
waiting-game = Wróć do partii: { $name }
spoken-menu-with-call = Menu. Ktoś na ciebie czeka.

no-advice-yet = Porady i analiza będą dostępne po partii.
only-watching = Tylko oglądasz.
nobody-there = Drugiej osoby jeszcze nie ma.
not-over = Najpierw dokończ lub poddaj partię.
no-randomness = To urządzenie nie daje liczb losowych do ochrony miejsca.
already-declined = Tę prośbę odrzucono lub wycofano. Na razie nie można jej powtórzyć.
seat-not-free = To miejsce jest zajęte.
shared-score = Wyniku partii online nie da się wyzerować.
reacted-just-now = Odczekaj kilka sekund przed kolejną reakcją.
cannot-react = Reakcje wymagają nowszego serwera.
not-connected = Brak połączenia, więc tego nie wysłano.
no-link-yet = Link pojawi się, gdy serwer przygotuje partię.
denied-not-stored = Serwer nie mógł tego zapisać. Spróbuj za chwilę.
denied-nobody-to-ask = Nie da się zapytać: rywal ma za starą wersję gry.
denied-too-late = Twoja akcja dotarła za późno i się nie liczy.

fault-unreachable = Serwer nie odpowiada. Sprawdź sieć i to, czy jest włączony.
fault-no-such-room = Nie ma takiej partii. Link jest błędny lub wygasł, poproś o nowy.
fault-wrong-secret = Serwer nie zna twojego miejsca. Zacznij nową partię.
fault-old-client = Gra jest starsza niż serwer. Zaktualizuj ją.
fault-old-server = Serwer jest starszy niż gra. Poproś właściciela o aktualizację.
fault-too-many-rooms = Z twojego adresu trwa za dużo partii. Wyjdź z kilku albo zmień serwer.
fault-no-more-rooms = Na serwerze brak miejsca na nową partię. Spróbuj później.
fault-too-many-connections = Za dużo połączeń z twojego adresu. Zamknij kilka partii.
fault-server-full = Serwer jest pełny. Zaraz spróbujemy znowu.
fault-too-fast = Serwer nie nadąża. Zaraz spróbujemy znowu.
fault-not-stored = Serwer nie może teraz zapisywać partii. Poczekaj lub daj znać właścicielowi.
fault-bad-message = Gra i serwer się nie rozumieją. Zaktualizuj jedno i drugie.
