run = { $length ->
    [3] trzy w rzędzie
    [4] cztery w rzędzie
    [5] pięć w rzędzie
   *[other] { $length } w rzędzie
}
hint-cell = pole { $cell }
ticked-cell = zaznaczone pole
crossed-cell = skreślonego pola
hint-first-move = Zajmij { $keys }: to dobry początek, z szansą na wiele linii.
hint-only-move = Zajmij { $keys }: innego ruchu nie ma.
hint-wins = Zajmij { $keys }: to wygrana!
hint-blocks = Zajmij { $keys }: inaczej rywal ułoży { $run }.
hint-blocks-in-vain = Zajmij { $keys }: inaczej rywal ułoży { $run }. Ale uratuje cię już tylko wpadka rywala.
hint-two-threats = Zajmij { $keys }: to dwie groźby, a zablokować da się jedną.
hint-forced-win = Zajmij { $keys }: to pewna wygrana, cokolwiek zrobi rywal.
hint-stops-fork = Zajmij { $keys }: unikniesz widełek, czyli dwóch gróźb naraz.
hint-keeps-draw = Zajmij { $keys }: utrzymasz remis.
hint-nothing-saves = Zajmij { $keys }, ale uratuje cię już tylko wpadka rywala.
hint-best-found = Zajmij { $keys }: nic lepszego nie widać.
hint-threatens-game = Zajmij { $keys }: zagrozisz wygraniem partii.
hint-takes-board = Zajmij { $keys }: zdobędziesz planszę.
hint-blocks-game = Zajmij { $keys }: zablokujesz zwycięskie pole rywala.
hint-blocks-board = Zajmij { $keys }: zablokujesz linię rywala na tej planszy.
hint-threatens-board = Zajmij { $keys }: zagrozisz zdobyciem planszy.
hint-sends-safely = Zajmij { $keys }: rywal trafi tam, gdzie nie zaszkodzi.
hint-avoids-loss = Zajmij { $keys }: nie dopuścisz rywala do zwycięskiego pola.
hint-makes-four = { $length ->
    [4] Zajmij { $keys }: ułożysz trójkę, którą trzeba blokować.
   *[other] Zajmij { $keys }: ułożysz czwórkę, którą trzeba blokować.
}
hint-makes-open-three = { $length ->
    [4] Zajmij { $keys }: ułożysz otwartą dwójkę, z miejscem po obu stronach.
   *[other] Zajmij { $keys }: ułożysz otwartą trójkę, z miejscem po obu stronach.
}
hint-blocks-open-three = { $length ->
    [4] Zajmij { $keys }: zablokujesz otwartą dwójkę.
   *[other] Zajmij { $keys }: zablokujesz otwartą trójkę.
}
hint-forcing-moves = Zajmij { $keys }: groźba za groźbą doprowadzi cię do wygranej.
hint-makes-open-two = { $length ->
    [4] Zajmij { $keys }: zaczniesz linię, która ma gdzie rosnąć.
   *[other] Zajmij { $keys }: ułożysz otwartą dwójkę, a z niej otwartą trójkę.
}
hint-blocks-open-two = { $length ->
    [4] Zajmij { $keys }: rywal nie ułoży tam otwartej dwójki.
   *[other] Zajmij { $keys }: rywal nie ułoży tam otwartej trójki.
}
hint-all-draw = Zajmij { $keys }: tu każdy ruch utrzyma remis.
hint-some-draw = { $count ->
    [1] Zajmij { $keys }: tylko ten ruch utrzyma remis.
   *[other] Zajmij { $keys }: to jeden z { $count } ruchów na remis.
}
hint-all-equal = Zajmij { $keys }: tu każdy ruch jest podobnie dobry.
hint-several-equal = Zajmij { $keys }: to jeden z kilku dobrych ruchów.
hint-some-equal = Zajmij { $keys }: to jeden z { $count } dobrych ruchów.
hint-avoid = Unikaj { $cell }, bo { opponent-can } { when }{ deed }.
hint-leads-to = Zajmij { $keys }: to pozwoli ci { when }{ deed }.
hint-but-lost = Ale uratuje cię już tylko wpadka rywala.

# A player with a verb. All are in the present tense, which has no gender.
mover-plays = { $who ->
    [you] Grasz
    [computer] Komputer gra
   *[named] { $name } gra
}
mover-wins = { $who ->
    [you] Wygrywasz
    [computer] Komputer wygrywa
   *[named] { $name } wygrywa
}
mover-can = { $who ->
    [you] Możesz
    [computer] Komputer może
   *[named] { $name } może
}
mover-keeps = { $who ->
    [you] Utrzymujesz
    [computer] Komputer utrzymuje
   *[named] { $name } utrzymuje
}
mover-misses = { $who ->
    [you] Przegapiasz
    [computer] Komputer przegapia
   *[named] { $name } przegapia
}
mover-fails-to-block = { $who ->
    [you] Nie blokujesz
    [computer] Komputer nie blokuje
   *[named] { $name } nie blokuje
}
mover-allows = { $who ->
    [you] Pozwalasz
    [computer] Komputer pozwala
   *[named] { $name } pozwala
}
mover-sends = { $who ->
    [you] Wysyłasz
    [computer] Komputer wysyła
   *[named] { $name } wysyła
}
opponent-can = { $other ->
    [you] możesz
    [computer] komputer może
   *[named] { $other_name } może
}
# Comes before an infinitive. A name has no dative, so it gets a clause of its own.
mover-lets = { $other ->
    [you] { mover-allows } ci
    [computer] { mover-allows } komputerowi
   *[named] { mover-plays } tak, że { $other_name } może
}
deed = { $deed ->
    [win] od razu wygrać
    [force-win] wymusić wygraną
    [block] zablokować linię
    [two-threats] stworzyć dwie groźby
    [stop-fork] zapobiec widełkom
    [threaten-game] zagrozić wygraniem partii
    [take-board] zdobyć { spot-to } planszę
    [block-game] zablokować zwycięskie pole
    [block-board] zablokować linię na { spot-on } planszy
    [threaten-board] ułożyć nową dwójkę na { spot-on } planszy
    [choose] wybrać dowolną otwartą planszę
    [four] { $length ->
        [4] ułożyć trójkę
       *[other] ułożyć czwórkę
    }
    [open-three] { $length ->
        [4] ułożyć otwartą dwójkę
       *[other] ułożyć otwartą trójkę
    }
    [block-open-three] { $length ->
        [4] zablokować otwartą dwójkę
       *[other] zablokować otwartą trójkę
    }
    [open-two] { $length ->
        [4] zacząć linię, która ma gdzie rosnąć
       *[other] ułożyć otwartą dwójkę
    }
    [block-open-two] { $length ->
        [4] zapobiec otwartej dwójce
       *[other] zapobiec otwartej trójce
    }
   *[threaten] stworzyć groźbę
}
when = { $when ->
    [later] później{ " " }
   *[now] { "" }
}
allowed = { mover-lets } { when }{ deed }.
overlooked = { mover-misses } okazję, by { when }{ deed }.
sent-to-win = { $other ->
    [you] { mover-sends } cię na { spot-to } planszę i możesz ją zdobyć.
    [computer] { mover-sends } komputer na { spot-to } planszę, a on może ją zdobyć.
   *[named] { mover-plays } tak, że { $other_name } trafia na { spot-to } planszę i może ją zdobyć.
}
left-open-three = { $length ->
    [4] { mover-fails-to-block } otwartej dwójki.
   *[other] { mover-fails-to-block } otwartej trójki.
}
allowed-two-threats = { mover-lets } stworzyć dwie groźby naraz.
overlooked-two-threats = { mover-misses } okazję do dwóch gróźb naraz.
overlooked-stronger-move = { mover-misses } mocniejszy ruch.

line-of-better = { $number ->
    [0] Oto lepszy ruch.
   *[other] Po lepszym ruchu: { $number } z { $moves }.
}
line-of-worse = { $number ->
    [0] Tak zagrano w partii.
   *[other] Co z tego wynika: { $number } z { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] dokładność { $accuracy }%, bez błędów.
    [one] dokładność { $accuracy }%, { $mistakes } błąd.
    [few] dokładność { $accuracy }%, { $mistakes } błędy.
   *[many] dokładność { $accuracy }%, { $mistakes } błędów.
}
summary-turn = Przełom nastąpił w { $number }. ruchu.

lead-even = Szanse są równe.
lead-slight = { $who ->
    [you] Masz lekką przewagę.
    [computer] Komputer ma lekką przewagę.
   *[named] { $name } ma lekką przewagę.
}
lead-clear = { $who ->
    [you] Masz dużą przewagę.
    [computer] Komputer ma dużą przewagę.
   *[named] { $name } ma dużą przewagę.
}

comment-won = { $style ->
    [shown] { mover-wins } tym ruchem.
   *[written] { mover-plays } { $place } i to jest wygrana.
}
comment-played = { $style ->
    [shown] { mover-plays } tutaj.
   *[written] { mover-plays } { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover-fails-to-block } linii.
   *[written] { mover-plays } { $place }, a trzeba było blokować na { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } wymusić wygraną już od pierwszego ruchu.
   *[written] { mover-plays } { $place }, co daje pewną wygraną: O przegrywa od pierwszego ruchu.
}
comment-keeps-win = { $style ->
    [shown] { mover-keeps } tym ruchem wygraną.
   *[written] { mover-plays } { $place }, co utrzymuje wygraną.
}
comment-keeps-draw = { $style ->
    [shown] { mover-keeps } tym ruchem remis.
   *[written] { mover-plays } { $place }, co utrzymuje remis.
}
comment-decided = { $style ->
    [shown] To rozstrzygnęło partię.
   *[written] { mover-plays } { $place }, co rozstrzyga partię.
}
comment-slip = { $style ->
    [shown] Wpadka.
   *[written] { mover-plays } { $place }, a to wpadka.
}
comment-inaccuracy = { $style ->
    [shown] Niedokładność.
   *[written] { mover-plays } { $place }, a to niedokładność.
}
comment-mistake = { $style ->
    [shown] Błąd.
   *[written] { mover-plays } { $place }, a to błąd.
}
comment-blunder = { $style ->
    [shown] Poważny błąd.
   *[written] { mover-plays } { $place }, a to poważny błąd.
}

chances-fell = { $who ->
    [you] Twoje szanse spadły z { $from }% do { $to }%.
    [computer] Szanse komputera spadły z { $from }% do { $to }%.
   *[named] { $name } traci szanse: było { $from }%, jest { $to }%.
}
lost-from-the-start = Partia była przegrana od pierwszego ruchu.
nothing-saves = Partii nie da się uratować.
loses-by-force = To przegrywa, ale nie znaleziono nic dużo lepszego.
faultless-proven = Bezbłędna partia: ani jednej wpadki.
faultless-found = W tej partii nie znaleziono błędów.

missed-win = Była wygrana w jednym ruchu.
missed-gives-game = Rywal może od razu wygrać.
missed-forced-win = Przepadła pewna wygrana.
missed-gives-forced-win = To daje rywalowi pewną wygraną.
missed-gives-board = To oddaje planszę { $board } rywalowi.
missed-gives-free-choice = Rywal wybierze dowolną otwartą planszę.
missed-board = Plansza { $board } była do zdobycia.
missed-block = Planszy { $board } trzeba było bronić.
missed-game-threat = Można było zagrozić wygraniem partii.
missed-sends-to = Ruch prowadzi na planszę { $board }, dobrą dla rywala.
missed-open-three = Otwartą trójkę trzeba było zablokować.
missed-two-threats = Był ruch z dwiema groźbami naraz.
missed-gives-two-threats = Rywal może stworzyć dwie groźby naraz.
missed-stronger-move = Był mocniejszy ruch.

better-keeps-win = Ruch { $moves } utrzymałby wygraną.
better-keeps-draw = Ruch { $moves } utrzymałby remis.
better-found = Ruch { $moves } był lepszy.
list-more = { $list }, { $next }
list-or = { $list } lub { $last }

ticked-keeps-win = { $count ->
    [1] Zaznaczone pole utrzymałoby wygraną.
   *[other] Każde zaznaczone pole utrzymałoby wygraną.
}
ticked-was-better = { $count ->
    [1] Zaznaczone pole było lepsze.
   *[other] Zaznaczone pola były lepsze.
}
