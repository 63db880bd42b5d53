cancel = Anuluj
save = Zapisz
keep-it = Zostaw

game-name = Kółko i krzyżyk
tab-play = Gra
tab-games = Partie
tab-settings = Ustawienia
tab-help = Pomoc
back-to-my-game = Wróć do mojej gry
back-to-this-device = Graj na tym urządzeniu
review-this-game = Analizuj tę partię
copy-link = Kopiuj link
copy-moves = Kopiuj ruchy
paste = Wklej partię

choose-a-game = Wybierz grę
board = Plansza
size = Rozmiar
against = Rywal
against-friend = Znajomy
against-computer = Komputer
against-online = Online
against-by-link = Przez link
level = Poziom
who-starts = Kto zaczyna
take-turns = Na zmianę
play = Graj
resume = Wznów
invite = Zaproś
carries-on = Taka partia już trwa.
x-starts = Kto zaczyna, gra jako X.
online-means = Dostaniesz link i kod QR dla drugiej osoby.
by-link-means = Po każdym ruchu przesyłacie sobie link do partii.

players = Gracze
names = Imiona i obrazki
your-name = Twoje imię
name-too-long = { $most ->
    [one] Za długie. Imię może mieć najwyżej { $most } znak.
    [few] Za długie. Imię może mieć najwyżej { $most } znaki.
   *[many] Za długie. Imię może mieć najwyżej { $most } znaków.
}
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Niebieski
    [violet] Fioletowy
    [pink] Różowy
    [orange] Pomarańczowy
    [gold] Złoty
   *[green] Zielony
}
animal = { $id ->
    [cat] Kot
    [dog] Pies
    [rabbit] Królik
    [bear] Miś
    [fox] Lis
   *[frog] Żaba
}

language = Język
language-system = Systemowy
theme = Motyw
theme-system = Systemowy
theme-light = Jasny
theme-dark = Ciemny
sound = Dźwięk
sound-on = Wł.
sound-off = Wył.
motion = Animacje
motion-system = Systemowe
motion-full = Pełne
motion-reduced = Spokojne
reset-score = Wyzeruj wynik
reset-question = Wyzerować ten wynik?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Remisy: { $draws }.

    Wyzeruje się tylko ten wynik: na tej planszy i z tym rywalem. Historia zostaje w „Partiach”.
yes-reset = Tak, wyzeruj
server = Serwer
server-address = Adres
server-rule = Na tym serwerze powstają partie online. Jeśli go nie podasz, serwerem w swojej sieci lokalnej będzie ten komputer.
not-a-server = To nie jest adres serwera. Wpisz go tak: { $example }

no-games = Nie ma jeszcze partii. Trafi tu każda, którą zagrasz.
show-games = Ostatnie
show-records = Bilans
record = Wygrane: { $wins }, porażki: { $losses }, remisy: { $draws }
no-records = Dokończ partię, a jej wynik pojawi się tutaj.
game-on-the-board = Teraz na planszy
newer-games = Nowsze
older-games = Starsze
export = Eksportuj partie
import = Importuj partie
open = Otwórz
delete = Usuń
delete-question = Usunąć tę partię?
delete-warning = Nie da się jej przywrócić i przestanie się liczyć do wyniku.
delete-warning-unscored = Nie da się jej przywrócić.
yes-delete = Tak, usuń
game-is-gone = Tej partii nie ma już na liście.
game-players = { $first } – { $second }
game-practice = Trening.
game-watched = Oglądana.
game-shared = Udostępniona.
game-won = { $who ->
    [you] Twoja wygrana.
    [computer] Wygrał komputer.
   *[named] Wygrywa { $name }.
}
game-drawn = Remis.
game-without-result = Bez wyniku.
game-unfinished = Niedokończona.
game-your-move = Twój ruch.
game-your-answer = Czeka na twoją odpowiedź.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
} { $year }

help-coach = Nie wiesz, co zagrać? „Porada” pokaże dobry ruch i go wyjaśni. „Analiza” przejdzie przez partię, wskaże błędy i zaznaczy lepsze ruchy. Lekcje i zadania znajdziesz w „Nauce”, w zakładce „Gra”.
help-keys = Klawisze
help-mac = Na Macu zamiast Ctrl naciskaj Cmd.
keys-digits = Od 1 do 9
keys-digits-do = Zagraj na polu lub wybierz planszę
keys-arrows = Strzałki, Enter
keys-arrows-do = Wybierz pole, zagraj
keys-tab = Tab, Enter
keys-tab-do = Wybierz przycisk, naciśnij go
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Cofnij, ponów
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Kopiuj partię, wklej inną
keys-letters = R, H, M
keys-letters-do = Nowa gra, porada, dźwięk
keys-step = W lewo, w prawo
keys-step-do = Przeglądaj ruchy w analizie
keys-ends = Home, End
keys-ends-do = Pierwszy i ostatni ruch
keys-mistake = N
keys-mistake-do = Następny błąd
keys-page = Page Up, Down
keys-page-do = Przewijanie
keys-help = ?, Esc
keys-help-do = Pomoc, zamknij
keys-full-screen = F11
keys-full-screen-do = Pełny ekran
