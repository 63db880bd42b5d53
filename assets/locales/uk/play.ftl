name-you = Ви
name-computer = Комп’ютер
name-first = Гравець 1
name-second = Гравець 2
name-friend = Друг
name-by-mark = Гравець { $mark }

status-review = Хід { $number } з { $moves }
status-turn = { $who ->
    [you] Ваш хід
    [computer] Хід комп’ютера
   *[named] Ходить { $name }
}
status-win = { $who ->
    [you] Ви перемогли!
    [computer] Переміг комп’ютер
   *[named] Перемагає { $name }!
}
status-draw = Нічия
status-no-result = Без результату
status-sending = Надсилання…
draws = Нічиї
card-leads-on = { $detail } ›
card-edit = Змінити
level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-numbered = Рівень { $number }
level-character = { $number ->
    [1] Сонько
    [2] Незграба
    [3] Веселун
    [4] Трудяга
    [5] Розумник
    [6] Хитрун
    [7] Забіяка
   *[8] Велетень
}
move-number = { $number }.

undo = Скасувати
hint = Підказка
new-game = Нова гра
menu = Меню
review = Розбір
rematch = Реванш
resign = Здатися
my-game = Моя гра
back = Назад
next = Далі
try-it = Зіграти
done = Готово
retry = Ще раз

why = Чому?
better = Краще
fix-my-mistakes = Виправити помилки
spoken-why = Чому? Показати, до чого веде цей хід
spoken-better = Показати кращий хід і продовження

play-computer = Гра з комп’ютером
try-ultimate = Зіграти в «Супер»
play-level = Грати: { $level }
redo = Повернути
play-here = Хід на { $place }
nudge-left = Приціл лівіше
nudge-up = Приціл вище
nudge-down = Приціл нижче
nudge-right = Приціл правіше

starts = { $who ->
    [you] Тепер ви граєте за X і починаєте.
    [computer] Тепер комп’ютер грає за X і починає.
   *[named] Тепер { $name } грає за X і починає.
}
tap-again = Торкніться ще раз для ходу.
tap-ends-game = Це кінець партії.
seeking-hint = Шукаємо добрий хід…
judging = Оцінюємо ходи… { $percent }%
dead-game = Виграти вже не можна. Натиснете «Реванш» — буде нічия.
practice-game = Це тренування, на рахунок не впливає.
shared-game = Надіслана партія, на рахунок не впливає.
level-beaten = { $level }: перемога без підказок!
next-level = Три перемоги поспіль. Далі — { $level }?
well-played = { $who ->
    [you] Чудова гра!
   *[named] { $name } грає чудово!
}
after-loss = { $turn ->
    [0] Гарна гра! Зіграємо ще?
    [1] Непогано! Наступна може стати вашою.
   *[2] Гідна боротьба! Щоразу ви граєте краще.
}
after-draw = Лінії немає ні в кого. Ще разок?
after-long-draw = { $moves } ходів без лінії. Ще разок?

welcome-back = З поверненням! Ваша партія чекає на вас.
sound-is-on = Звук увімкнено.
sound-is-off = Звук вимкнено.
set-aside = Недограна партія лишилася в «Партіях».
undo-brings-back = «Скасувати» поверне її.
brought-back = Минула партія повернулася.
score-was-reset = Рахунок скинуто. Усе зігране лишилося в «Партіях».
names-kept = Збережено. У закінчених партіях лишаться старі імена.
seats-changed = Гравці помінялися місцями.
score-stays = Рахунок лишається за ім’ям. Введіть попереднє, і він повернеться.
copied-link = Посилання скопійовано. Воно відкриє цю позицію.
copied-link-to-game = Посилання скопійовано. Воно відкриє всю партію.
copied-moves = Ходи скопійовано. Хто їх вставить, побачить цю позицію.
copied-moves-of-game = Ходи скопійовано. Хто їх вставить, побачить усю партію.
exported = Партії збережено в { $path }.
imported = { $games ->
    [0] У цьому файлі немає нових партій.
    [one] До «Партій» додано { $games } партію.
    [few] До «Партій» додано { $games } партії.
   *[many] До «Партій» додано { $games } партій.
}
imported-moves = До ваших партій додано нові ходи з файлу.

spoken-played = Хід { $mark } на { $place }.
spoken-turn = Ходить { $mark } ({ $name }).
spoken-review = Хід { $number } з { $moves }.
spoken-win = { $who ->
    [you] Ви перемогли.
    [computer] Переміг комп’ютер.
   *[named] Перемагає { $name }.
}
spoken-draw = Нічия.
spoken-no-result = Без результату.
spoken-score = Рахунок: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, нічиїх: { $draws }.
spoken-empty = порожньо
spoken-cell = Клітинка { $place }, { $content }
spoken-fading-cell = Клітинка { $place }, { $content }, скоро зникне
spoken-cell-in-play = Поле { $board }, клітинка { $cell }, { $content }
spoken-cell-out-of-play = Поле { $board }, клітинка { $cell }, { $content }, ходити не можна
spoken-cell-won = Поле { $board }, клітинка { $cell }, { $content }, поле належить { $mark }
spoken-card = { $name }, { $mark }, рахунок { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, рахунок { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Змінити імена, кольори та малюнки
spoken-move = Хід { $number }: { $mark } на { $place }
spoken-inaccuracy = Хід { $number }: { $mark } на { $place }, неточність
spoken-mistake = Хід { $number }: { $mark } на { $place }, помилка
spoken-blunder = Хід { $number }: { $mark } на { $place }, груба помилка
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, пройдено без підказок
next-mistake = Наступна помилка
spoken-title = { $title }.
spoken-line = Продовження: { $moves }.
spoken-done = { $task }. Готово.

clock = Годинник
clock-none = Немає
spoken-time-left = Лишилося: { $time }.
spoken-time-is-low = { $who ->
    [you] У вас менш як десять секунд.
   *[named] { $name } має менш як десять секунд.
}
clock-is = Гра з годинником: { $clock }.
clock-means = У кожного { $start }.
clock-means-with-increment = У кожного { $start }, плюс { $increment } за хід.
minutes = { $minutes ->
    [one] { $minutes } хвилина
    [few] { $minutes } хвилини
   *[many] { $minutes } хвилин
}
seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунди
   *[many] { $seconds } секунд
}
minutes-and-seconds = { $minutes } { $seconds }
