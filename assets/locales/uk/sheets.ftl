cancel = Скасувати
save = Зберегти
keep-it = Лишити

game-name = Хрестики-нулики
tab-play = Гра
tab-games = Партії
tab-settings = Параметри
tab-help = Довідка
back-to-my-game = Назад до моєї гри
back-to-this-device = Грати на цьому пристрої
review-this-game = Розібрати партію
copy-link = Копіювати посилання
copy-moves = Копіювати ходи
paste = Вставити партію

choose-a-game = Оберіть гру
board = Поле
size = Розмір
against = Суперник
against-friend = Друг
against-computer = Комп’ютер
against-online = Онлайн
against-by-link = Посиланням
level = Рівень
who-starts = Хто починає
take-turns = По черзі
play = Грати
resume = Продовжити
invite = Запросити
carries-on = Така партія вже триває.
x-starts = Хто починає, грає за X.
online-means = Ви отримаєте посилання та QR-код для друга.
by-link-means = Після кожного ходу ви надсилаєте одне одному посилання на партію.

players = Гравці
names = Імена та малюнки
your-name = Ваше ім’я
name-too-long = { $most ->
    [one] Ім’я задовге. Можна до { $most } символу.
    [few] Ім’я задовге. Можна до { $most } символів.
   *[many] Ім’я задовге. Можна до { $most } символів.
}
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Синій
    [violet] Фіолетовий
    [pink] Рожевий
    [orange] Помаранчевий
    [gold] Золотий
   *[green] Зелений
}
animal = { $id ->
    [cat] Кіт
    [dog] Собака
    [rabbit] Кролик
    [bear] Ведмідь
    [fox] Лисиця
   *[frog] Жабка
}

language = Мова
language-system = Системна
theme = Тема
theme-system = Системна
theme-light = Світла
theme-dark = Темна
sound = Звук
sound-on = Увімк.
sound-off = Вимк.
motion = Анімація
motion-system = Системна
motion-full = Повна
motion-reduced = Спокійна
reset-score = Скинути рахунок
reset-question = Скинути цей рахунок?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Нічиї: { $draws }.

    Обнулиться лише цей рахунок: на цьому полі та з цим суперником. Усе зігране лишиться в «Партіях».
yes-reset = Так, скинути
server = Сервер
server-address = Адреса
server-rule = На цьому сервері створюються онлайн-партії. Якщо його не вказати, сервером для своєї локальної мережі стане цей комп’ютер.
not-a-server = Це не адреса сервера. Зразок адреси: { $example }

no-games = Партій ще немає. Тут збережеться кожна, яку ви зіграєте.
show-games = Останні
show-records = Підсумки
record = Перемог: { $wins }, поразок: { $losses }, нічиїх: { $draws }
no-records = Дограйте партію, і тут з’явиться її результат.
game-on-the-board = Зараз на полі
newer-games = Новіші
older-games = Давніші
export = Експортувати всі партії
import = Імпортувати партії
open = Відкрити
delete = Видалити
delete-question = Видалити цю партію?
delete-warning = Повернути її буде неможливо, а її результат зникне з рахунку.
delete-warning-unscored = Повернути її буде неможливо.
yes-delete = Так, видалити
game-is-gone = Цієї партії вже немає в списку.
game-players = { $first } — { $second }
game-practice = Тренування.
game-watched = Перегляд.
game-shared = Надіслана.
game-won = { $who ->
    [you] Ви перемогли.
    [computer] Переміг комп’ютер.
   *[named] Перемога: { $name }.
}
game-drawn = Нічия.
game-without-result = Без результату.
game-unfinished = Не дограно.
game-your-move = Ваш хід.
game-your-answer = Потрібна ваша відповідь.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] січ.
    [2] лют.
    [3] бер.
    [4] квіт.
    [5] трав.
    [6] черв.
    [7] лип.
    [8] серп.
    [9] вер.
    [10] жовт.
    [11] лист.
   *[12] груд.
} { $year }

help-coach = Не знаєте, як ходити? «Підказка» покаже добрий хід і пояснить його. «Розбір» пройде партію, позначить помилки й поставить галочки там, де було краще. Уроки й задачі — у «Навчанні» на вкладці «Гра».
help-keys = Клавіші
help-mac = На Mac замість Ctrl натискайте Cmd.
keys-digits = Від 1 до 9
keys-digits-do = Зробити хід або обрати поле
keys-arrows = Стрілки, Enter
keys-arrows-do = Обрати клітинку, зробити хід
keys-tab = Tab, Enter
keys-tab-do = Обрати кнопку, натиснути її
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Скасувати, повернути
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Копіювати партію, вставити іншу
keys-letters = R, H, M
keys-letters-do = Нова гра, підказка, звук
keys-step = Ліворуч, праворуч
keys-step-do = Гортати ходи в розборі
keys-ends = Home, End
keys-ends-do = Перший і останній хід
keys-mistake = N
keys-mistake-do = Наступна помилка
keys-page = Page Up, Down
keys-page-do = Прокручування
keys-help = ?, Esc
keys-help-do = Довідка, закрити
keys-full-screen = F11
keys-full-screen-do = На весь екран
