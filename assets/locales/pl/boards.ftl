classic-name = Klasyczne
classic-won = Trzy w rzędzie!
classic-rule = Ułóż trzy w rzędzie.
classic-help-1 = Na zmianę stawiajcie znaki na pustych polach. Zawsze zaczyna X. Wygrywają trzy takie same znaki w poziomie, w pionie lub na ukos.
classic-help-2 = Pełna plansza bez żadnej linii to remis.

vanishing-name = Znikające
vanishing-won = Trzy w rzędzie!
vanishing-rule = Ułóż trzy w rzędzie. Czwarty znak usuwa najstarszy.
vanishing-help-1 = Wygrywają trzy w rzędzie, ale masz tylko trzy znaki. Gdy stawiasz czwarty, najstarszy znika. Ten, który zniknie następny, jest w paski.
vanishing-help-2 = Najpierw znika znak, a dopiero potem liczą się linie, więc górny rząd X tu nie wygrywa. Po 40 ruchach bez linii jest remis.

ultimate-name = Super
ultimate-won = Trzy plansze w rzędzie!
ultimate-rule = Zdobądź trzy małe plansze w rzędzie.
ultimate-help-1 = Pole, które zajmujesz, wysyła rywala na planszę leżącą w tym samym miejscu. Tu X stoi na prawym górnym polu, więc O musi grać na prawej górnej planszy, tej w ramce.
ultimate-help-2 = Kto ułoży trzy w rzędzie, zdobywa małą planszę, a na niej pojawia się jeden duży znak. Plansza zdobyta lub pełna jest zamknięta. Jeśli na taką trafisz, grasz na dowolnej otwartej.
ultimate-help-3 = Aby wygrać, zdobądź trzy małe plansze w rzędzie. Pole z ostatnim ruchem jest zamalowane. Na ekranie dotykowym pierwsze dotknięcie pokazuje, dokąd trafi rywal, a drugie wykonuje ruch.
ultimate-help-4 = Plansze i pola mają numery od 1 do 9, rzędami od lewego górnego rogu. W zapisie ruchu najpierw jest plansza, potem pole: 51 to lewe górne pole środkowej planszy.

bigger-name = Większe
bigger-won = { $length ->
    [4] Cztery w rzędzie!
   *[5] Pięć w rzędzie!
}
bigger-rule = { $length ->
    [4] Ułóż cztery w rzędzie.
   *[5] Ułóż pięć w rzędzie.
}
bigger-help-1 = { $length ->
    [4] Wygrywają cztery twoje znaki obok siebie: w poziomie, w pionie lub na ukos. Nazwa pola to litera i liczba, na przykład c3.
   *[5] Wygrywa pięć lub więcej twoich znaków obok siebie: w poziomie, w pionie lub na ukos. Nazwa pola to litera i liczba, na przykład e5.
}
bigger-help-2 = { $length ->
    [4] Trójki otwartej z obu stron nie da się już zatrzymać. Dlatego blokuj linię wcześniej.
   *[5] Czwórkę trzeba blokować od razu. Trójkę otwartą z obu stron też, bo wyrośnie z niej czwórka nie do zatrzymania.
}
bigger-help-3 = Stwórz jednym ruchem dwie groźby: zablokować da się tylko jedną. Na ekranie dotykowym dotknij pola, popraw celownik strzałkami lub palcem i dotknij jeszcze raz, aby zagrać.

board-of-size = { $side }×{ $side }

fading-next = Znak { $mark } w paski na polu { $place } zaraz zniknie.
fading-taken = Tu nie można: znak w paski zniknie dopiero po twoim ruchu.
moves-left = { $moves ->
    [one] To ostatni ruch.
    [few] Zostały { $moves } ruchy.
   *[many] Zostało { $moves } ruchów.
}

# A small board: feminine, nominative
spot = { $number ->
    [1] lewa górna
    [2] górna
    [3] prawa górna
    [4] lewa
    [5] środkowa
    [6] prawa
    [7] lewa dolna
    [8] dolna
   *[9] prawa dolna
}
# A small board: accusative
spot-to = { $number ->
    [1] lewą górną
    [2] górną
    [3] prawą górną
    [4] lewą
    [5] środkową
    [6] prawą
    [7] lewą dolną
    [8] dolną
   *[9] prawą dolną
}
# A small board: locative
spot-on = { $number ->
    [1] lewej górnej
    [2] górnej
    [3] prawej górnej
    [4] lewej
    [5] środkowej
    [6] prawej
    [7] lewej dolnej
    [8] dolnej
   *[9] prawej dolnej
}
# A cell: neuter, nominative or accusative
spot-cell = { $number ->
    [1] lewe górne
    [2] górne
    [3] prawe górne
    [4] lewe
    [5] środkowe
    [6] prawe
    [7] lewe dolne
    [8] dolne
   *[9] prawe dolne
}
sending-rule = Twoje pole wyznacza planszę dla rywala.
sent-to = Ruch na { spot-cell } pole wysyła cię na { spot-to } planszę.
sent-anywhere = Trafiasz na zamkniętą planszę, więc graj na dowolnej w ramce.
board-picked = Plansza { $board }. Naciśnij numer pola albo Esc, by zmienić planszę.
tap-sends-to = { $mark } trafi na planszę { $board }.
tap-gives-choice = { $mark } dostanie wolny wybór.
illegal-sent-to = Tu nie można: ostatni ruch wysyła cię na { spot-to } planszę.
illegal-board-closed = Tu nie można: { spot } plansza jest zamknięta.
