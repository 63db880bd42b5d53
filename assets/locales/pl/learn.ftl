lesson-task = { $step ->
    [line] Wygrywają trzy w rzędzie. Dokończ swoją linię.
    [block] Rywal ma dwa w rzędzie. Zablokuj tę linię.
    [fork] Stwórz dwie groźby jednym ruchem. To widełki.
    [stop-fork] X szykuje widełki. Stwórz taką groźbę, by odpowiedź na nią nie dała widełek.
    [own-oldest] Twój najstarszy znak zniknie przy ruchu. Wygraj dwoma pozostałymi.
    [their-oldest] Najstarszy znak rywala też zniknie. Zablokuj jedyną prawdziwą groźbę.
    [freed-cell] Rywal nie może zagrać na swoim najstarszym znaku. Celuj w to właśnie pole.
    [sending] Twoje pole wyznacza planszę. Wyślij rywala na prawą górną planszę.
    [small-board] Trzy w rzędzie zdobywają małą planszę i ją zamykają. Zdobądź tę.
    [free-choice] Trafiasz na zamkniętą planszę, więc grasz na dowolnej otwartej. Zdobądź kolejną.
    [closed-boards] Wyślij rywala tam, gdzie nic nie zdobędzie. Uwaga: zamknięta plansza daje wybór.
    [sacrifice] Oddaj planszę, by ruch rywala wysłał cię tam, gdzie wygrasz partię.
    [four] { $length ->
        [4] Rywal ma trójkę i jest o krok od wygranej. Zablokuj ją.
       *[other] Rywal ma czwórkę i jest o krok od wygranej. Zablokuj ją.
    }
    [open-four] { $length ->
        [4] Ułóż trójkę otwartą z obu stron.
       *[other] Masz otwartą trójkę. Zrób z niej czwórkę otwartą z obu stron.
    }
    [open-three] { $length ->
        [4] Otwarta dwójka rywala zaraz stanie się otwartą trójką. Zatrzymaj ją.
       *[other] Otwarta trójka rywala zaraz stanie się otwartą czwórką. Zatrzymaj ją.
    }
   *[two-threats] Znajdź pole, gdzie krzyżują się dwie twoje linie, i stwórz dwie groźby.
}
lesson-right = { $step ->
    [line] Tak! Zawsze najpierw szukaj swojej wygranej.
    [block] Tak! Gdy nie wygrywasz od razu, szukaj linii rywala.
    [fork] Tak! Rywal zablokuje jedną linię, a ty wygrasz drugą.
    [stop-fork] Tak! X musi blokować i widełek nie będzie.
    [own-oldest] Tak! Liczą się tylko twoje dwa nowsze znaki.
    [their-oldest] Tak! Groźne są tylko dwa nowsze znaki rywala.
    [freed-cell] Tak! Ruch rywala zwolni to pole i tam wygrasz.
    [sending] Tak! Prawe górne pole wysyła na prawą górną planszę.
    [small-board] Tak! Plansza jest twoja i nikt już na niej nie zagra.
    [free-choice] Tak! Wolny wybór często jest wart planszy.
    [closed-boards] Tak! Przed każdym ruchem sprawdź, dokąd trafi rywal.
    [sacrifice] Tak! Tej planszy nie żal, bo wygrywasz partię.
    [four] Tak! To zawsze trzeba blokować od razu.
    [open-four] Tak! Zablokować da się tylko jeden koniec.
    [open-three] Tak! Teraz urośnie najwyżej z jednej strony.
   *[two-threats] Tak! Zablokować da się tylko jedną z nich.
}
lesson-wrong = { $step ->
    [line] To nie daje linii. Szukaj dwóch swoich znaków w rzędzie.
    [block] Linia zostaje otwarta i rywal ją kończy.
    [fork] To najwyżej jedna groźba, a jedną da się zablokować.
    [stop-fork] X musi to zablokować, a ten blok daje widełki.
    [own-oldest] To nie daje linii z twoimi dwoma nowszymi znakami.
    [their-oldest] Dwa nowsze znaki rywala wciąż dają linię.
    [freed-cell] Teraz rywal zablokuje każdą groźbę.
    [sending] Rywal trafia gdzie indziej. Zagraj na prawym górnym polu planszy.
    [small-board] To nie daje linii na tej małej planszy.
    [free-choice] To nie daje planszy. Szukaj dwóch swoich znaków w rzędzie.
    [closed-boards] Teraz rywal zagra tam, gdzie ma dwa w rzędzie.
    [sacrifice] Po tej odpowiedzi nie ma wygranej w 2 ruchach.
    [four] Linia zostaje otwarta i rywal ją kończy.
    [open-four] To najwyżej jedno zwycięskie pole, a jedno da się zablokować.
    [open-three] Zostaje miejsce z obu stron, a wtedy jeden blok to za mało.
   *[two-threats] To najwyżej jedna groźba, a jedną da się zablokować.
}
lesson-over = To już cała lekcja.

puzzle-task = { $moves ->
    [1] Grasz jako { $mark }. Wygraj tym ruchem.
   *[other] Grasz jako { $mark }. Wygraj w { $moves } ruchach.
}
solved-before = To zadanie masz już rozwiązane.
puzzle-goes-on = { $moves ->
    [1] Dobrze! Teraz dokończ.
   *[other] Dobrze! Teraz wygraj w { $moves } ruchach.
}
puzzle-slower = To też wygrywa, ale da się szybciej.
puzzle-wrong = { $moves ->
    [1] To nie wygrywa.
   *[other] Po tej odpowiedzi nie ma wygranej w { $moves } ruchach.
}
puzzle-theme = { $theme ->
    [finish] Zawsze najpierw szukaj wygranej.
    [fork] Dwóch gróźb naraz nie da się zablokować.
    [counter] Blok też może być groźbą.
    [timing] Dobrze liczysz, który znak zniknie.
    [sacrifice] Za wygraną warto oddać planszę.
    [free-choice] Wolny wybór może rozstrzygnąć partię.
    [sending] Rywal trafia tam, gdzie każdy ruch przegrywa.
    [forcing] Ruchy wymuszające nie dają rywalowi czasu.
   *[build-up] Jedna groźba może prowadzić do drugiej.
}
streak = { $days ->
    [1] Wróć jutro, by przedłużyć serię.
   *[other] To już { $days } dni z rzędu.
}
clue-area = Spróbuj jednego z barwnych pól.
clue-cells = Spróbuj: { $cells }.
clue-move = Zajmij { $keys }.

try-task = Znajdź ruch lepszy niż ten z partii.
try-any = Spróbuj zagrać inaczej niż w partii.
fix-task = Grasz jako { $mark }. Znajdź ruch lepszy od skreślonego.
fix-task-written = { $mark } gra tu { $place }. Znajdź lepszy ruch.
tried-right = Tak! To równie dobre jak najlepszy ruch.
tried-better = To lepszy ruch niż w partii, ale można jeszcze lepiej.
tried-same = To ten sam ruch co w partii.
tried-no-better = Ten ruch nie jest lepszy niż w partii.
tried-worse = To gorszy ruch niż w partii.
fix-over = To był twój ostatni błąd.

status-lesson = Lekcja: { $number } z { $steps }
status-puzzle = Zadanie { $id }
status-daily = Zadanie dnia
status-fix = Błąd { $number } z { $mistakes }
status-solved = Rozwiązane!

learn = Nauka
lesson = Lekcja
puzzles = Zadania
steps-done = Ukończone kroki: { $done } z { $steps }
puzzles-solved = Rozwiązane: { $solved } z { $puzzles }
daily-streak = { $days ->
    [0] Wspólne dla wszystkich, co dzień nowe
    [1] Twoja seria: { $days } dzień
   *[other] Twoja seria: { $days } dni
}
levels-beaten = Poziomy pokonane bez porad
accuracy = Dokładność
no-accuracy = Przeanalizuj skończoną partię na tej planszy, a zobaczysz tu swoją dokładność.
accuracy-so-far = { $games ->
    [1] { $latest }% w jedynej przeanalizowanej partii.
   *[other] { $latest }% w ostatniej przeanalizowanej partii i średnio { $mean }% w { $games } ostatnich.
}

copied-puzzle = Link skopiowany. Kto go otworzy, dostanie to zadanie.
copied-lesson = Link skopiowany. Otwiera tę lekcję.
puzzle-link-cut-off = Link jest ucięty. Cały kończy się tak: #puzzle-12-end
no-such-puzzle = Nie ma takiego zadania. Może potrzeba nowszej wersji gry.
