cancel = Отмена
save = Сохранить
keep-it = Оставить

game-name = Крестики-нолики
tab-play = Игра
tab-games = Партии
tab-settings = Настройки
tab-help = Помощь
back-to-my-game = Вернуться к моей игре
back-to-this-device = Играть на этом устройстве
review-this-game = Разобрать партию
copy-link = Копировать ссылку
copy-moves = Копировать ходы
paste = Вставить партию

choose-a-game = Выберите игру
board = Поле
size = Размер
against = Соперник
against-friend = Друг
against-computer = Компьютер
against-online = Онлайн
against-by-link = По ссылке
level = Уровень
who-starts = Кто начинает
take-turns = По очереди
play = Играть
resume = Продолжить
invite = Пригласить
carries-on = Такая партия уже идёт.
x-starts = Кто начинает, играет за X.
online-means = Вы получите ссылку и QR-код для друга.
by-link-means = После каждого хода вы посылаете друг другу ссылку на партию.

players = Игроки
names = Имена и картинки
your-name = Ваше имя
name-too-long = { $most ->
    [one] Имя слишком длинное. Можно до { $most } символа.
    [few] Имя слишком длинное. Можно до { $most } символов.
   *[many] Имя слишком длинное. Можно до { $most } символов.
}
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Синий
    [violet] Фиолетовый
    [pink] Розовый
    [orange] Оранжевый
    [gold] Золотой
   *[green] Зелёный
}
animal = { $id ->
    [cat] Кошка
    [dog] Собака
    [rabbit] Кролик
    [bear] Медведь
    [fox] Лиса
   *[frog] Лягушка
}

language = Язык
language-system = Системный
theme = Тема
theme-system = Системная
theme-light = Светлая
theme-dark = Тёмная
sound = Звук
sound-on = Вкл.
sound-off = Выкл.
motion = Анимация
motion-system = Системная
motion-full = Полная
motion-reduced = Спокойная
reset-score = Сбросить счёт
reset-question = Сбросить этот счёт?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Ничьи: { $draws }.

    Обнулится только этот счёт: на этом поле и с этим соперником. Всё сыгранное останется в «Партиях».
yes-reset = Да, сбросить
server = Сервер
server-address = Адрес
server-rule = На этом сервере создаются онлайн-партии. Если его не указать, сервером для своей локальной сети станет этот компьютер.
not-a-server = Это не адрес сервера. Пример адреса: { $example }

no-games = Партий пока нет. Здесь сохранится каждая, которую вы сыграете.
show-games = Последние
show-records = Итоги
record = Побед: { $wins }, поражений: { $losses }, ничьих: { $draws }
no-records = Доиграйте партию, и здесь появится её результат.
game-on-the-board = Сейчас на поле
newer-games = Новее
older-games = Старее
export = Выгрузить все партии
import = Загрузить партии
open = Открыть
delete = Удалить
delete-question = Удалить эту партию?
delete-warning = Вернуть её будет нельзя, а её результат уйдёт из счёта.
delete-warning-unscored = Вернуть её будет нельзя.
yes-delete = Да, удалить
game-is-gone = Этой партии больше нет в списке.
game-players = { $first } — { $second }
game-practice = Тренировка.
game-watched = Просмотр.
game-shared = Присланная.
game-won = { $who ->
    [you] Вы победили.
    [computer] Победил компьютер.
   *[named] Победа: { $name }.
}
game-drawn = Ничья.
game-without-result = Без результата.
game-unfinished = Не доиграна.
game-your-move = Ваш ход.
game-your-answer = Ждут вашего ответа.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }

help-coach = Не знаете, как ходить? «Подсказка» покажет хороший ход и объяснит его. «Разбор» пройдёт по партии, отметит ошибки и поставит галочки там, где было лучше. Уроки и задачи — в «Обучении» на вкладке «Игра».
help-keys = Клавиши
help-mac = На Mac вместо Ctrl нажимайте Cmd.
keys-digits = От 1 до 9
keys-digits-do = Сделать ход или выбрать поле
keys-arrows = Стрелки, Enter
keys-arrows-do = Выбрать клетку, сделать ход
keys-tab = Tab, Enter
keys-tab-do = Выбрать кнопку, нажать её
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Отменить, вернуть
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Копировать партию, вставить другую
keys-letters = R, H, M
keys-letters-do = Заново, подсказка, звук
keys-step = Влево, вправо
keys-step-do = Листать ходы в разборе
keys-ends = Home, End
keys-ends-do = Первый и последний ход
keys-mistake = N
keys-mistake-do = Следующая ошибка
keys-page = Page Up, Down
keys-page-do = Прокрутка
keys-help = ?, Esc
keys-help-do = Помощь, закрыть
keys-full-screen = F11
keys-full-screen-do = Во весь экран
