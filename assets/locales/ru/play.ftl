name-you = Вы
name-computer = Компьютер
name-first = Игрок 1
name-second = Игрок 2
name-friend = Друг
name-by-mark = Игрок { $mark }

status-review = Ход { $number } из { $moves }
status-turn = { $who ->
    [you] Ваш ход
    [computer] Ход компьютера
   *[named] Ходит { $name }
}
status-win = { $who ->
    [you] Вы победили!
    [computer] Победил компьютер
   *[named] Побеждает { $name }!
}
status-draw = Ничья
status-no-result = Без результата
status-sending = Отправка…
draws = Ничьи
card-leads-on = { $detail } ›
card-edit = Изменить
level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
level-numbered = Уровень { $number }
level-character = { $number ->
    [1] Соня
    [2] Растяпа
    [3] Весельчак
    [4] Крепыш
    [5] Умник
    [6] Хитрец
    [7] Задира
   *[8] Богатырь
}
move-number = { $number }.

undo = Отменить
hint = Подсказка
new-game = Заново
menu = Меню
review = Разбор
rematch = Реванш
resign = Сдаться
my-game = Моя игра
back = Назад
next = Дальше
try-it = Сыграть
done = Готово
retry = Ещё раз

why = Почему?
better = Лучше
fix-my-mistakes = Исправить ошибки
spoken-why = Почему? Показать, к чему ведёт этот ход
spoken-better = Показать ход получше и продолжение

play-computer = Игра с компьютером
try-ultimate = Сыграть в «Супер»
play-level = Играть: { $level }
redo = Вернуть
play-here = Ход на { $place }
nudge-left = Прицел левее
nudge-up = Прицел выше
nudge-down = Прицел ниже
nudge-right = Прицел правее

starts = { $who ->
    [you] Теперь вы играете за X и начинаете.
    [computer] Теперь компьютер играет за X и начинает.
   *[named] Теперь { $name } играет за X и начинает.
}
tap-again = Коснитесь ещё раз для хода.
tap-ends-game = Это конец партии.
seeking-hint = Ищем хороший ход…
judging = Оцениваем ходы… { $percent }%
dead-game = Выиграть уже нельзя. Нажмёте «Реванш» — будет ничья.
practice-game = Это тренировка, в счёт не идёт.
shared-game = Присланная партия, в счёт не идёт.
level-beaten = { $level }: победа без подсказок!
next-level = Три победы подряд. Дальше — { $level }?
well-played = { $who ->
    [you] Отличная игра!
   *[named] Отличная игра, { $name }!
}
after-loss = { $turn ->
    [0] Хорошая игра! Сыграем ещё?
    [1] Неплохо! Следующая может стать вашей.
   *[2] Славная битва! С каждой партией вы сильнее.
}
after-draw = Линии нет ни у кого. Ещё разок?
after-long-draw = { $moves } ходов без линии. Ещё разок?

welcome-back = С возвращением! Ваша партия ждёт вас.
sound-is-on = Звук включён.
sound-is-off = Звук выключен.
set-aside = Недоигранная партия осталась в «Партиях».
undo-brings-back = «Отменить» вернёт её.
brought-back = Прошлая партия вернулась.
score-was-reset = Счёт сброшен. Всё сыгранное осталось в «Партиях».
names-kept = Сохранено. В законченных партиях останутся прежние имена.
seats-changed = Игроки поменялись местами.
score-stays = Счёт остаётся за именем. Введите прежнее, и он вернётся.
copied-link = Ссылка скопирована. По ней откроется эта позиция.
copied-link-to-game = Ссылка скопирована. По ней откроется вся партия.
copied-moves = Ходы скопированы. Кто их вставит, увидит эту позицию.
copied-moves-of-game = Ходы скопированы. Кто их вставит, увидит всю партию.
exported = Партии выгружены в { $path }.
imported = { $games ->
    [0] В этом файле нет новых партий.
    [one] В «Партии» добавлена { $games } партия.
    [few] В «Партии» добавлены { $games } партии.
   *[many] В «Партии» добавлено { $games } партий.
}
imported-moves = В ваши партии добавлены новые ходы из файла.

spoken-played = Ход { $mark } на { $place }.
spoken-turn = Ходит { $mark } ({ $name }).
spoken-review = Ход { $number } из { $moves }.
spoken-win = { $who ->
    [you] Вы победили.
    [computer] Победил компьютер.
   *[named] Побеждает { $name }.
}
spoken-draw = Ничья.
spoken-no-result = Без результата.
spoken-score = Счёт: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, ничьих: { $draws }.
spoken-empty = пусто
spoken-cell = Клетка { $place }, { $content }
spoken-fading-cell = Клетка { $place }, { $content }, скоро исчезнет
spoken-cell-in-play = Поле { $board }, клетка { $cell }, { $content }
spoken-cell-out-of-play = Поле { $board }, клетка { $cell }, { $content }, ходить нельзя
spoken-cell-won = Поле { $board }, клетка { $cell }, { $content }, поле взято игроком { $mark }
spoken-card = { $name }, { $mark }, счёт { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, счёт { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Изменить имена, цвета и картинки
spoken-move = Ход { $number }: { $mark } на { $place }
spoken-inaccuracy = Ход { $number }: { $mark } на { $place }, неточность
spoken-mistake = Ход { $number }: { $mark } на { $place }, ошибка
spoken-blunder = Ход { $number }: { $mark } на { $place }, грубая ошибка
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, пройден без подсказок
next-mistake = Следующая ошибка
spoken-title = { $title }.
spoken-line = Продолжение: { $moves }.
spoken-done = { $task }. Готово.

clock = Часы
clock-none = Нет
spoken-time-left = Осталось: { $time }.
spoken-time-is-low = { $who ->
    [you] У вас меньше десяти секунд.
   *[named] { $name }: осталось меньше десяти секунд.
}
clock-is = Игра с часами: { $clock }.
clock-means = У каждого { $start }.
clock-means-with-increment = У каждого { $start }, плюс { $increment } за ход.
minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}
minutes-and-seconds = { $minutes } { $seconds }
