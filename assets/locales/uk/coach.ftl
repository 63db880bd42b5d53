run = { $length ->
    [3] три в ряд
    [4] чотири в ряд
    [5] п’ять у ряд
   *[other] { $length } у ряд
}
hint-cell = клітинку { $cell }
ticked-cell = галочку
crossed-cell = закреслену клітинку
hint-first-move = Ходіть на { $keys }: добрий початок, звідси йде багато ліній.
hint-only-move = Ходіть на { $keys }: інших ходів немає.
hint-wins = Ходіть на { $keys }: це перемога!
hint-blocks = Ходіть на { $keys }: не дайте зібрати { $run }.
hint-blocks-in-vain = Ходіть на { $keys }: не дайте зібрати { $run }. Але врятує вас лише промах суперника.
hint-two-threats = Ходіть на { $keys }: буде дві загрози, а перекрити можна лише одну.
hint-forced-win = Ходіть на { $keys }: це перемога за будь-якої відповіді.
hint-stops-fork = Ходіть на { $keys }: не дайте зробити вилку — дві загрози одразу.
hint-keeps-draw = Ходіть на { $keys }: це збереже нічию.
hint-nothing-saves = Ходіть на { $keys }, але врятує вас лише промах суперника.
hint-best-found = Ходіть на { $keys }: кращого не знайшлося.
hint-threatens-game = Ходіть на { $keys }: це загроза виграти партію.
hint-takes-board = Ходіть на { $keys }: ви візьмете поле.
hint-blocks-game = Ходіть на { $keys }: це переможна клітинка суперника.
hint-blocks-board = Ходіть на { $keys }: не дайте зібрати на цьому полі три в ряд.
hint-threatens-board = Ходіть на { $keys }: це загроза взяти поле.
hint-sends-safely = Ходіть на { $keys }: суперник потрапить туди, де не зашкодить.
hint-avoids-loss = Ходіть на { $keys }: не пускайте суперника до переможної клітинки.
hint-makes-four = { $length ->
    [4] Ходіть на { $keys }: буде трійка, її доведеться перекрити.
   *[other] Ходіть на { $keys }: буде четвірка, її доведеться перекрити.
}
hint-makes-open-three = { $length ->
    [4] Ходіть на { $keys }: буде відкрита двійка, з місцем по обидва боки.
   *[other] Ходіть на { $keys }: буде відкрита трійка, з місцем по обидва боки.
}
hint-blocks-open-three = { $length ->
    [4] Ходіть на { $keys }: перекрийте відкриту двійку.
   *[other] Ходіть на { $keys }: перекрийте відкриту трійку.
}
hint-forcing-moves = Ходіть на { $keys }: загроза за загрозою — і перемога ваша.
hint-makes-open-two = { $length ->
    [4] Ходіть на { $keys }: почніть лінію, якій є куди рости.
   *[other] Ходіть на { $keys }: буде відкрита двійка, а з неї — відкрита трійка.
}
hint-blocks-open-two = { $length ->
    [4] Ходіть на { $keys }: не дайте зібрати там відкриту двійку.
   *[other] Ходіть на { $keys }: не дайте зібрати там відкриту трійку.
}
hint-all-draw = Ходіть на { $keys }: тут кожен хід збереже нічию.
hint-some-draw = { $count ->
    [1] Ходіть на { $keys }: лише так можна зберегти нічию.
    [one] Ходіть на { $keys }: це один із { $count } нічийного ходу.
    [few] Ходіть на { $keys }: це один із { $count } нічийних ходів.
   *[many] Ходіть на { $keys }: це один із { $count } нічийних ходів.
}
hint-all-equal = Ходіть на { $keys }: тут усі ходи майже рівні.
hint-several-equal = Ходіть на { $keys }: це один із добрих ходів.
hint-some-equal = { $count ->
    [one] Ходіть на { $keys }: це один із { $count } доброго ходу.
    [few] Ходіть на { $keys }: це один із { $count } добрих ходів.
   *[many] Ходіть на { $keys }: це один із { $count } добрих ходів.
}
hint-avoid = Не ходіть на { $cell }: { opponent-could } { when }{ deed }.
hint-leads-to = Ходіть на { $keys }: ви зможете { when }{ deed }.
hint-but-lost = Але врятує вас лише промах суперника.

# A player with a verb. All are in the present or the future, which have no gender.
mover-plays = { $who ->
    [you] Ви ходите
    [computer] Комп’ютер ходить
   *[named] { $name } ходить
}
mover-wins = { $who ->
    [you] Ви перемагаєте
    [computer] Комп’ютер перемагає
   *[named] { $name } перемагає
}
mover-can = { $who ->
    [you] Ви можете
    [computer] Комп’ютер може
   *[named] { $name } може
}
mover-keeps = { $who ->
    [you] Ви зберігаєте
    [computer] Комп’ютер зберігає
   *[named] { $name } зберігає
}
mover-misses = { $who ->
    [you] Ви не помічаєте
    [computer] Комп’ютер не помічає
   *[named] { $name } не помічає
}
mover-fails-to-block = { $who ->
    [you] Ви не перекриваєте
    [computer] Комп’ютер не перекриває
   *[named] { $name } не перекриває
}
mover-gives = { $who ->
    [you] Ви даєте
    [computer] Комп’ютер дає
   *[named] { $name } дає
}
mover-sends = { $who ->
    [you] Ви відправляєте
    [computer] Комп’ютер відправляє
   *[named] { $name } відправляє
}
opponent-could = { $other ->
    [you] ви зможете
    [computer] комп’ютер зможе
   *[named] { $other_name } зможе
}
# Comes before an infinitive. A name has no dative, so it gets a clause of its own.
mover-lets = { $other ->
    [you] { mover-gives } вам
    [computer] { mover-gives } комп’ютеру
   *[named] { mover-gives } шанс: { $other_name } може
}
deed = { $deed ->
    [win] одразу виграти
    [force-win] гарантовано виграти
    [block] перекрити лінію
    [two-threats] створити дві загрози
    [stop-fork] завадити вилці
    [threaten-game] створити загрозу перемоги
    [take-board] взяти { spot } поле
    [block-game] перекрити переможну клітинку
    [block-board] перекрити лінію на { spot-on } полі
    [threaten-board] створити нову загрозу на { spot-on } полі
    [choose] обрати будь-яке відкрите поле
    [four] { $length ->
        [4] зібрати трійку
       *[other] зібрати четвірку
    }
    [open-three] { $length ->
        [4] зібрати відкриту двійку
       *[other] зібрати відкриту трійку
    }
    [block-open-three] { $length ->
        [4] перекрити відкриту двійку
       *[other] перекрити відкриту трійку
    }
    [open-two] { $length ->
        [4] почати лінію, якій є куди рости
       *[other] зібрати відкриту двійку
    }
    [block-open-two] { $length ->
        [4] завадити відкритій двійці
       *[other] завадити відкритій трійці
    }
   *[threaten] створити загрозу
}
when = { $when ->
    [later] згодом{ " " }
   *[now] { "" }
}
allowed = { mover-lets } { when }{ deed }.
overlooked = { mover-misses } шансу { when }{ deed }.
sent-to-win = { $other ->
    [you] { mover-sends } вас на { spot } поле, і його можна взяти.
    [computer] { mover-sends } комп’ютер на { spot } поле, і він може його взяти.
   *[named] { mover-plays } так, що { $other_name } потрапляє на { spot } поле й може його взяти.
}
left-open-three = { $length ->
    [4] { mover-fails-to-block } відкриту двійку.
   *[other] { mover-fails-to-block } відкриту трійку.
}
allowed-two-threats = { mover-lets } створити дві загрози одразу.
overlooked-two-threats = { mover-misses } шансу створити дві загрози.
overlooked-stronger-move = { mover-misses } сильнішого ходу.

line-of-better = { $number ->
    [0] Ось кращий хід.
   *[other] Після кращого ходу: { $number } з { $moves }.
}
line-of-worse = { $number ->
    [0] Так було в партії.
   *[other] До чого це веде: { $number } з { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] точність { $accuracy }%, без помилок.
    [one] точність { $accuracy }%, { $mistakes } помилка.
    [few] точність { $accuracy }%, { $mistakes } помилки.
   *[many] точність { $accuracy }%, { $mistakes } помилок.
}
summary-turn = Переломним став { $number }-й хід.

lead-even = Шанси рівні.
lead-slight = { $who ->
    [you] Ви трохи попереду.
    [computer] Комп’ютер трохи попереду.
   *[named] { $name } трохи попереду.
}
lead-clear = { $who ->
    [you] Ви далеко попереду.
    [computer] Комп’ютер далеко попереду.
   *[named] { $name } далеко попереду.
}

comment-won = { $style ->
    [shown] { mover-wins } цим ходом.
   *[written] { mover-plays } на { $place }, і це перемога.
}
comment-played = { $style ->
    [shown] { mover-plays } сюди.
   *[written] { mover-plays } на { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover-fails-to-block } лінію.
   *[written] { mover-plays } на { $place }, а треба було перекрити лінію на { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } гарантовано виграти з першого ходу.
   *[written] { mover-plays } на { $place }, і це вже перемога: O програє з першого ходу.
}
comment-keeps-win = { $style ->
    [shown] { mover-keeps } перемогу цим ходом.
   *[written] { mover-plays } на { $place }, зберігаючи перемогу.
}
comment-keeps-draw = { $style ->
    [shown] { mover-keeps } нічию цим ходом.
   *[written] { mover-plays } на { $place }, зберігаючи нічию.
}
comment-decided = { $style ->
    [shown] Цей хід вирішив партію.
   *[written] { mover-plays } на { $place }, і це вирішує партію.
}
comment-slip = { $style ->
    [shown] Промах.
   *[written] { mover-plays } на { $place }, і це промах.
}
comment-inaccuracy = { $style ->
    [shown] Неточність.
   *[written] { mover-plays } на { $place }, і це неточність.
}
comment-mistake = { $style ->
    [shown] Помилка.
   *[written] { mover-plays } на { $place }, і це помилка.
}
comment-blunder = { $style ->
    [shown] Груба помилка.
   *[written] { mover-plays } на { $place }, і це груба помилка.
}

chances-fell = { $who ->
    [you] Ваші шанси впали з { $from }% до { $to }%.
    [computer] Шанси комп’ютера впали з { $from }% до { $to }%.
   *[named] { $name } втрачає шанси: було { $from }%, стало { $to }%.
}
lost-from-the-start = Партію програно з першого ходу.
nothing-saves = Партію вже не врятувати.
loses-by-force = Це програє, але набагато кращого ходу не знайдено.
faultless-proven = Бездоганна партія: жодного промаху.
faultless-found = Помилок у цій партії не знайшлося.

missed-win = Втрачено перемогу в один хід.
missed-gives-game = Суперник може одразу виграти.
missed-forced-win = Втрачено виграшну позицію.
missed-gives-forced-win = Тепер суперник точно переможе.
missed-gives-board = Поле { $board } віддано суперникові.
missed-gives-free-choice = Суперник обере будь-яке відкрите поле.
missed-board = Поле { $board } можна було взяти.
missed-block = Поле { $board } треба було захистити.
missed-game-threat = Можна було створити загрозу перемоги.
missed-sends-to = Хід веде на поле { $board }, зручне для суперника.
missed-open-three = Відкриту трійку треба було перекрити.
missed-two-threats = Був хід із двома загрозами одразу.
missed-gives-two-threats = Суперник може створити дві загрози одразу.
missed-stronger-move = Був сильніший хід.

better-keeps-win = Хід { $moves } зберіг би перемогу.
better-keeps-draw = Хід { $moves } зберіг би нічию.
better-found = Хід { $moves } був кращий.
list-more = { $list }, { $next }
list-or = { $list } або { $last }

ticked-keeps-win = { $count ->
    [1] Клітинка з галочкою зберегла б перемогу.
   *[other] Кожна клітинка з галочкою зберегла б перемогу.
}
ticked-was-better = { $count ->
    [1] Клітинка з галочкою була краща.
   *[other] Клітинки з галочкою були кращі.
}
