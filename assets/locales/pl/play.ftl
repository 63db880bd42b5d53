name-you = Ty
name-computer = Komputer
name-first = Gracz 1
name-second = Gracz 2
name-friend = Znajomy
name-by-mark = Gracz { $mark }

status-review = Ruch { $number } z { $moves }
status-turn = { $who ->
    [you] Twój ruch
    [computer] Ruch komputera
   *[named] Ruch ma { $name }
}
status-win = { $who ->
    [you] Wygrywasz!
    [computer] Wygrywa komputer
   *[named] Wygrywa { $name }!
}
status-draw = Remis
status-no-result = Bez wyniku
status-sending = Wysyłanie…
draws = Remisy
card-leads-on = { $detail } ›
card-edit = Edytuj
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-numbered = Poziom { $number }
level-character = { $number ->
    [1] Śpioch
    [2] Gapcio
    [3] Wesołek
    [4] Pewniak
    [5] Mądrala
    [6] Spryciarz
    [7] Zadziora
   *[8] Mocarz
}
move-number = { $number }.

undo = Cofnij
hint = Porada
new-game = Nowa gra
menu = Menu
review = Analiza
rematch = Rewanż
resign = Poddaj
my-game = Moja gra
back = Wstecz
next = Dalej
try-it = Spróbuj
done = Gotowe
retry = Od nowa

why = Czemu?
better = Lepiej
fix-my-mistakes = Popraw błędy
spoken-why = Czemu? Pokaż, co wynika z tego ruchu
spoken-better = Pokaż lepszy ruch i dalszy ciąg

play-computer = Graj z komputerem
try-ultimate = Wypróbuj Super
play-level = Graj: { $level }
redo = Ponów
play-here = Zagraj { $place }
nudge-left = Celownik w lewo
nudge-up = Celownik w górę
nudge-down = Celownik w dół
nudge-right = Celownik w prawo

starts = { $who ->
    [you] Teraz grasz jako X, więc zaczynasz.
    [computer] Teraz komputer gra jako X, więc zaczyna.
   *[named] Teraz { $name } gra jako X, więc zaczyna.
}
tap-again = Dotknij znów, by tu zagrać.
tap-ends-game = To kończy partię.
seeking-hint = Szukamy dobrego ruchu…
judging = Oceniamy ruchy… { $percent }%
dead-game = Nikt już nie wygra. Rewanż zaliczy tę partię jako remis.
practice-game = To trening, nie liczy się do wyniku.
shared-game = Udostępniona partia, poza punktacją.
level-beaten = { $level }: wygrana bez porad!
next-level = Trzy wygrane z rzędu. Teraz { $level }?
well-played = { $who ->
    [you] Brawo!
   *[named] Brawo, { $name }!
}
after-loss = { $turn ->
    [0] Dobra gra! Zagramy jeszcze raz?
    [1] Nieźle! Następna może być twoja.
   *[2] Dzielna walka! Z każdą partią grasz lepiej.
}
after-draw = Nikt nie ma linii. Jeszcze raz?
after-long-draw = { $moves } ruchów bez linii. Jeszcze raz?

welcome-back = Witaj znowu! Twoja partia na ciebie czeka.
sound-is-on = Dźwięk włączony.
sound-is-off = Dźwięk wyłączony.
set-aside = Przerwana partia zostaje w „Partiach”.
undo-brings-back = „Cofnij” ją przywróci.
brought-back = Ostatnia partia wróciła.
score-was-reset = Wynik wyzerowany. Historia zostaje w „Partiach”.
names-kept = Zapisano. W skończonych partiach zostają dawne imiona.
seats-changed = Gracze zamienili się miejscami.
score-stays = Wynik zostaje przy imieniu. Wpisz poprzednie, a wróci.
copied-link = Link skopiowany. Kto go otworzy, zobaczy tę pozycję.
copied-link-to-game = Link skopiowany. Kto go otworzy, zobaczy całą partię.
copied-moves = Ruchy skopiowane. Kto je wklei, zobaczy tę pozycję.
copied-moves-of-game = Ruchy skopiowane. Kto je wklei, zobaczy całą partię.
exported = Twoje partie są w { $path }.
imported = { $games ->
    [0] W tym pliku nie ma nowych partii.
    [one] Do „Partii” dodano { $games } partię.
    [few] Do „Partii” dodano { $games } partie.
   *[many] Do „Partii” dodano { $games } partii.
}
imported-moves = Twoje partie mają już nowsze ruchy z tego pliku.

spoken-played = { $mark } gra { $place }.
spoken-turn = Ruch ma { $mark } ({ $name }).
spoken-review = Ruch { $number } z { $moves }.
spoken-win = { $who ->
    [you] Wygrywasz.
    [computer] Wygrywa komputer.
   *[named] Wygrywa { $name }.
}
spoken-draw = Remis.
spoken-no-result = Bez wyniku.
spoken-score = Wynik: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, remisy: { $draws }.
spoken-empty = puste
spoken-cell = Pole { $place }, { $content }
spoken-fading-cell = Pole { $place }, { $content }, zaraz zniknie
spoken-cell-in-play = Plansza { $board }, pole { $cell }, { $content }
spoken-cell-out-of-play = Plansza { $board }, pole { $cell }, { $content }, poza grą
spoken-cell-won = Plansza { $board }, pole { $cell }, { $content }, plansza zdobyta przez { $mark }
spoken-card = { $name }, { $mark }, wynik { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, wynik { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Zmień imiona, kolory i obrazki
spoken-move = Ruch { $number }: { $mark } na { $place }
spoken-inaccuracy = Ruch { $number }: { $mark } na { $place }, niedokładność
spoken-mistake = Ruch { $number }: { $mark } na { $place }, błąd
spoken-blunder = Ruch { $number }: { $mark } na { $place }, poważny błąd
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, pokonany bez porad
next-mistake = Następny błąd
spoken-title = { $title }.
spoken-line = Dalszy ciąg: { $moves }.
spoken-done = { $task }. Gotowe.

clock = Zegar
clock-none = Brak
spoken-time-left = Pozostały czas: { $time }.
spoken-time-is-low = { $who ->
    [you] Masz mniej niż dziesięć sekund.
   *[named] { $name } ma mniej niż dziesięć sekund.
}
clock-is = Tempo gry: { $clock }.
clock-means = Czas na osobę: { $start }.
clock-means-with-increment = Czas na osobę: { $start } plus { $increment } za ruch.
minutes = { $minutes ->
    [one] { $minutes } minuta
    [few] { $minutes } minuty
   *[many] { $minutes } minut
}
seconds = { $seconds ->
    [one] { $seconds } sekunda
    [few] { $seconds } sekundy
   *[many] { $seconds } sekund
}
minutes-and-seconds = { $minutes } i { $seconds }
