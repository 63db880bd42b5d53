run = { $length ->
    [3] три в ряд
    [4] четыре в ряд
    [5] пять в ряд
   *[other] { $length } в ряд
}
hint-cell = клетку { $cell }
ticked-cell = галочку
crossed-cell = зачёркнутую клетку
hint-first-move = Ходите на { $keys }: хорошее начало, отсюда идёт много линий.
hint-only-move = Ходите на { $keys }: других ходов нет.
hint-wins = Ходите на { $keys }: это победа!
hint-blocks = Ходите на { $keys }: не дайте собрать { $run }.
hint-blocks-in-vain = Ходите на { $keys }: не дайте собрать { $run }. Но спасёт вас только промах соперника.
hint-two-threats = Ходите на { $keys }: будет две угрозы, а перекрыть можно лишь одну.
hint-forced-win = Ходите на { $keys }: это верная победа при любом ответе.
hint-stops-fork = Ходите на { $keys }: не дайте поставить вилку — две угрозы сразу.
hint-keeps-draw = Ходите на { $keys }: это сохранит ничью.
hint-nothing-saves = Ходите на { $keys }, но спасёт вас только промах соперника.
hint-best-found = Ходите на { $keys }: лучше не нашлось.
hint-threatens-game = Ходите на { $keys }: это угроза выиграть партию.
hint-takes-board = Ходите на { $keys }: вы возьмёте поле.
hint-blocks-game = Ходите на { $keys }: это победная клетка соперника.
hint-blocks-board = Ходите на { $keys }: не дайте собрать на этом поле три в ряд.
hint-threatens-board = Ходите на { $keys }: это угроза взять поле.
hint-sends-safely = Ходите на { $keys }: соперник попадёт туда, где не навредит.
hint-avoids-loss = Ходите на { $keys }: не пускайте соперника к победной клетке.
hint-makes-four = { $length ->
    [4] Ходите на { $keys }: будет тройка, её придётся перекрыть.
   *[other] Ходите на { $keys }: будет четвёрка, её придётся перекрыть.
}
hint-makes-open-three = { $length ->
    [4] Ходите на { $keys }: будет открытая двойка, с местом по обе стороны.
   *[other] Ходите на { $keys }: будет открытая тройка, с местом по обе стороны.
}
hint-blocks-open-three = { $length ->
    [4] Ходите на { $keys }: перекройте открытую двойку.
   *[other] Ходите на { $keys }: перекройте открытую тройку.
}
hint-forcing-moves = Ходите на { $keys }: угроза за угрозой — и победа ваша.
hint-makes-open-two = { $length ->
    [4] Ходите на { $keys }: начните линию, которой есть куда расти.
   *[other] Ходите на { $keys }: будет открытая двойка, а из неё — открытая тройка.
}
hint-blocks-open-two = { $length ->
    [4] Ходите на { $keys }: не дайте собрать там открытую двойку.
   *[other] Ходите на { $keys }: не дайте собрать там открытую тройку.
}
hint-all-draw = Ходите на { $keys }: тут любой ход сохранит ничью.
hint-some-draw = { $count ->
    [1] Ходите на { $keys }: только так можно сохранить ничью.
    [one] Ходите на { $keys }: это один из { $count } ничейного хода.
    [few] Ходите на { $keys }: это один из { $count } ничейных ходов.
   *[many] Ходите на { $keys }: это один из { $count } ничейных ходов.
}
hint-all-equal = Ходите на { $keys }: тут все ходы почти равны.
hint-several-equal = Ходите на { $keys }: это один из хороших ходов.
hint-some-equal = { $count ->
    [one] Ходите на { $keys }: это один из { $count } хорошего хода.
    [few] Ходите на { $keys }: это один из { $count } хороших ходов.
   *[many] Ходите на { $keys }: это один из { $count } хороших ходов.
}
hint-avoid = Не ходите на { $cell }: { opponent-could } { when }{ deed }.
hint-leads-to = Ходите на { $keys }: вы сможете { when }{ deed }.
hint-but-lost = Но спасёт вас только промах соперника.

# A player with a verb. All are in the present or the future, which have no gender.
mover-plays = { $who ->
    [you] Вы ходите
    [computer] Компьютер ходит
   *[named] { $name } ходит
}
mover-wins = { $who ->
    [you] Вы побеждаете
    [computer] Компьютер побеждает
   *[named] { $name } побеждает
}
mover-can = { $who ->
    [you] Вы можете
    [computer] Компьютер может
   *[named] { $name } может
}
mover-keeps = { $who ->
    [you] Вы сохраняете
    [computer] Компьютер сохраняет
   *[named] { $name } сохраняет
}
mover-misses = { $who ->
    [you] Вы упускаете
    [computer] Компьютер упускает
   *[named] { $name } упускает
}
mover-fails-to-block = { $who ->
    [you] Вы не перекрываете
    [computer] Компьютер не перекрывает
   *[named] { $name } не перекрывает
}
mover-gives = { $who ->
    [you] Вы даёте
    [computer] Компьютер даёт
   *[named] { $name } даёт
}
mover-sends = { $who ->
    [you] Вы отправляете
    [computer] Компьютер отправляет
   *[named] { $name } отправляет
}
opponent-could = { $other ->
    [you] вы сможете
    [computer] компьютер сможет
   *[named] { $other_name } сможет
}
# Comes before an infinitive. A name has no dative, so it gets a clause of its own.
mover-lets = { $other ->
    [you] { mover-gives } вам
    [computer] { mover-gives } компьютеру
   *[named] { mover-gives } шанс: { $other_name } может
}
deed = { $deed ->
    [win] сразу выиграть
    [force-win] выиграть наверняка
    [block] перекрыть линию
    [two-threats] создать две угрозы
    [stop-fork] помешать вилке
    [threaten-game] создать угрозу победы
    [take-board] взять { spot } поле
    [block-game] перекрыть победную клетку
    [block-board] перекрыть линию на { spot-on } поле
    [threaten-board] создать новую угрозу на { spot-on } поле
    [choose] выбрать любое открытое поле
    [four] { $length ->
        [4] собрать тройку
       *[other] собрать четвёрку
    }
    [open-three] { $length ->
        [4] собрать открытую двойку
       *[other] собрать открытую тройку
    }
    [block-open-three] { $length ->
        [4] перекрыть открытую двойку
       *[other] перекрыть открытую тройку
    }
    [open-two] { $length ->
        [4] начать линию, которой есть куда расти
       *[other] собрать открытую двойку
    }
    [block-open-two] { $length ->
        [4] помешать открытой двойке
       *[other] помешать открытой тройке
    }
   *[threaten] создать угрозу
}
when = { $when ->
    [later] позже{ " " }
   *[now] { "" }
}
allowed = { mover-lets } { when }{ deed }.
overlooked = { mover-misses } шанс { when }{ deed }.
sent-to-win = { $other ->
    [you] { mover-sends } вас на { spot } поле, и его можно взять.
    [computer] { mover-sends } компьютер на { spot } поле, и он может его взять.
   *[named] { mover-plays } так, что { $other_name } попадает на { spot } поле и может его взять.
}
left-open-three = { $length ->
    [4] { mover-fails-to-block } открытую двойку.
   *[other] { mover-fails-to-block } открытую тройку.
}
allowed-two-threats = { mover-lets } создать две угрозы сразу.
overlooked-two-threats = { mover-misses } шанс создать две угрозы сразу.
overlooked-stronger-move = { mover-misses } ход посильнее.

line-of-better = { $number ->
    [0] Вот ход получше.
   *[other] После лучшего хода: { $number } из { $moves }.
}
line-of-worse = { $number ->
    [0] Так было в партии.
   *[other] К чему это ведёт: { $number } из { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] точность { $accuracy }%, без ошибок.
    [one] точность { $accuracy }%, { $mistakes } ошибка.
    [few] точность { $accuracy }%, { $mistakes } ошибки.
   *[many] точность { $accuracy }%, { $mistakes } ошибок.
}
summary-turn = Переломным стал { $number }-й ход.

lead-even = Шансы равны.
lead-slight = { $who ->
    [you] Вы чуть впереди.
    [computer] Компьютер чуть впереди.
   *[named] { $name } чуть впереди.
}
lead-clear = { $who ->
    [you] Вы далеко впереди.
    [computer] Компьютер далеко впереди.
   *[named] { $name } далеко впереди.
}

comment-won = { $style ->
    [shown] { mover-wins } этим ходом.
   *[written] { mover-plays } на { $place }, и это победа.
}
comment-played = { $style ->
    [shown] { mover-plays } сюда.
   *[written] { mover-plays } на { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover-fails-to-block } линию.
   *[written] { mover-plays } на { $place }, а надо было перекрыть линию на { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } выиграть наверняка уже с первого хода.
   *[written] { mover-plays } на { $place }, и это верная победа: O проигрывает с первого хода.
}
comment-keeps-win = { $style ->
    [shown] { mover-keeps } победу этим ходом.
   *[written] { mover-plays } на { $place }, сохраняя победу.
}
comment-keeps-draw = { $style ->
    [shown] { mover-keeps } ничью этим ходом.
   *[written] { mover-plays } на { $place }, сохраняя ничью.
}
comment-decided = { $style ->
    [shown] Этот ход решил партию.
   *[written] { mover-plays } на { $place }, и это решает партию.
}
comment-slip = { $style ->
    [shown] Промах.
   *[written] { mover-plays } на { $place }, и это промах.
}
comment-inaccuracy = { $style ->
    [shown] Неточность.
   *[written] { mover-plays } на { $place }, и это неточность.
}
comment-mistake = { $style ->
    [shown] Ошибка.
   *[written] { mover-plays } на { $place }, и это ошибка.
}
comment-blunder = { $style ->
    [shown] Грубая ошибка.
   *[written] { mover-plays } на { $place }, и это грубая ошибка.
}

chances-fell = { $who ->
    [you] Ваши шансы упали с { $from }% до { $to }%.
    [computer] Шансы компьютера упали с { $from }% до { $to }%.
   *[named] { $name } теряет шансы: было { $from }%, стало { $to }%.
}
lost-from-the-start = Партия проиграна с первого хода.
nothing-saves = Партию уже не спасти.
loses-by-force = Это проигрывает, но намного лучшего хода не нашлось.
faultless-proven = Отличная партия: ни одного промаха.
faultless-found = Ошибок в этой партии не нашлось.

missed-win = Упущена победа в один ход.
missed-gives-game = Соперник может сразу выиграть.
missed-forced-win = Упущена верная победа.
missed-gives-forced-win = У соперника теперь верная победа.
missed-gives-board = Поле { $board } отдано сопернику.
missed-gives-free-choice = Соперник выберет любое открытое поле.
missed-board = Поле { $board } можно было взять.
missed-block = Поле { $board } надо было защитить.
missed-game-threat = Упущена угроза выиграть партию.
missed-sends-to = Ход ведёт на поле { $board }, удобное для соперника.
missed-open-three = Открытую тройку надо было перекрыть.
missed-two-threats = Упущен ход с двумя угрозами сразу.
missed-gives-two-threats = Соперник может создать две угрозы сразу.
missed-stronger-move = Был ход посильнее.

better-keeps-win = Ход { $moves } сохранил бы победу.
better-keeps-draw = Ход { $moves } сохранил бы ничью.
better-found = Ход { $moves } был лучше.
list-more = { $list }, { $next }
list-or = { $list } или { $last }

ticked-keeps-win = { $count ->
    [1] Клетка с галочкой сохранила бы победу.
   *[other] Любая клетка с галочкой сохранила бы победу.
}
ticked-was-better = { $count ->
    [1] Клетка с галочкой была лучше.
   *[other] Клетки с галочкой были лучше.
}
