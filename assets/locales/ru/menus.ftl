tagline = Пять в ряд: гомоку и рэндзю
menu = Меню
continue = Продолжить
resume = Продолжить
back-to-game = К моей партии
save = Сохранить
load = Загрузить
title-screen = Главный экран
quit = Выход
ok = ОК
cancel = Отмена
close = Закрыть
done = Готово
back = Назад
next = Далее
message = Обратите внимание

## New game

new-game = Новая партия
start = Начать
player-of = За { word-colour-genitive }
swap-sides = Поменяться
preset-casual = Простая игра
preset-gomoku = Турнирное гомоку
preset-renju = Турнирное рэндзю
game-kind =
    .computer = С компьютером
    .two-players = Вдвоём
    .distant = С другом по сети
    .watching = Смотреть игру
    .watching-about = Программы играют друг с другом. Можно ставить паузу, возвращать ходы или самим сесть за доску.
game-conditions = Правила: { $conditions }
    .back = К выбору игроков
own-colour =
    .black = Чёрными
    .white = Белыми
    .random = Жребий
colours = Цвет
    .random = Жребий
coached = Тренер: остановит при ошибке
    .both = Тренер: остановит любого из нас при ошибке
rule = Правила
board = Доска
opening = Регламент
opening-needs-room = Для дебютного регламента нужна доска не меньше { $size }×{ $size }.
clock = Часы
clock-none = Нет
clock-per-move = На ход
clock-total = На партию
clock-summary = Без часов
    .per-move = { $seconds } с на ход
    .total = { $increment ->
        [0] по { $minutes } мин
       *[other] { $minutes } мин + { $increment } с
    }
clock-time = Время
clock-increment = Добавление
seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
}
minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[other] { $count } минут
}
increment = + { $count } с на ход

## Slots

slots-save = Сохранить в ячейку
slots-load = Загрузить из ячейки
slot = Ячейка { $number }
slot-delete = Очистить ячейку { $number }
slot-empty = Пусто
slot-damaged = Повреждена
slot-newer = Версия новее
slot-saved = Сохранено в ячейку { $number }.
slot-is-empty = Ячейка { $number } пуста.
slot-unreadable =
    Не удалось загрузить ячейку { $number }: { $cause }.

    Файл { $file } оставлен как есть.
store-unreadable =
    Не удалось прочитать { $file }: { $cause }.

    Tengen продолжит работу без него. Перед записью нового файла этот будет сохранён рядом, с «.kept» в имени.
store-damaged = файл повреждён ({ $detail })
store-newer = файл создан более новой версией Tengen (формат { $version })
write-failed = Не удалось записать { $file }: { $cause }.
io-missing = нет такого файла или папки
io-denied = нет прав доступа
io-busy = в файл пишет другая программа
io-full = на диске нет места
io-silent = диск не отвечает
io-folder = это папка
io-in-the-way = на месте нужной папки находится файл

ask-overwrite = Перезаписать ячейку { $subject }?
    .body = Партия в ней будет заменена.
    .yes = Перезаписать
ask-delete = Очистить ячейку { $subject }?
    .body = Партия в ней будет удалена навсегда.
    .yes = Очистить
ask-resign = Сдаться?
    .body = { $subject } выиграют эту партию.
    .yes = Сдаться
ask-draw = Ничья?
    .body = { $subject } предлагают ничью. Вы согласны?
    .yes = Принять

## Settings

settings = Настройки
settings-general = Общие
language = Язык
language-system = Как в системе
language-by-model = Этот перевод сделан языковой моделью, и носитель языка его не проверял.
font-missing = Не найден шрифт для языка «{ $language }», поэтому Tengen остаётся на английском. Установите Noto Sans CJK (в Debian и Ubuntu: sudo apt install fonts-noto-cjk) и запустите Tengen снова.
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
text-size = Размер текста
music = Музыка
effects = Звуки
mute = Без звука
full-screen = Во весь экран
show-numbers = Номера ходов
show-coordinates = Координаты
show-threats = Четвёрки и открытые тройки (без рейтинга)
confirm-moves = Подтверждать ход вторым щелчком
high-contrast = Контрастная доска
reduced-motion = Меньше анимации
data-folder = Сохранения и партии лежат в папке { $folder }
guest-about = Играть и анализировать может любой движок с протоколом Gomocup. Это программа, которая запускается на вашем компьютере, поэтому выбирайте только ту, которой доверяете.
guest-choose = Добавить движок…
guest-name = Название для { $file }
guest-remove = Убрать: { $name }
guest-analyst = Анализирует

## Help

how-to-play = Как играть
    .aim = Игроки по очереди ставят камни на пересечения линий. Начинают чёрные. Побеждает тот, кто первым построит пять в ряд: по горизонтали, вертикали или диагонали.
keys = Клавиши
    .open = Клавиши (F1)
    .everywhere =
        Везде
        Esc | Меню или закрыть
        Tab, Enter | Выбрать и нажать кнопку
        1–6 | Выбрать ячейку
        Ctrl+N | Новая партия
        Ctrl+O | Открыть запись
        Ctrl+L | Библиотека
        Ctrl+B | Пустая доска
        Ctrl+Shift+S | Сохранить как запись
        Ctrl+C, Ctrl+V | Копировать, вставить партию
        N | Номера ходов
        C | Координаты
        T | Четвёрки и открытые тройки
        M | Без звука
        F11 | Во весь экран
        F1 | Этот список
    .game =
        В партии или задаче
        Стрелки, Enter | Двигать курсор, ходить
        Ctrl+Z, Ctrl+Y | Ход назад, вперёд
        Ctrl+S | Сохранить в ячейку
        H | Совет
        R | Разбор после партии
        Y | Принять предложение друга
    .study =
        В записи
        Влево, вправо | По ходам (или колесом)
        PgUp, PgDn | На десять ходов
        Home, End | Первый, последний ход
        Вверх, вниз | Другие варианты
        Пробел | Автопросмотр
        Shift+стрелки | Двигать курсор
        Delete | Удалить с этого хода
        Ctrl+T, Ctrl+E | Дерево, правка
        Ctrl+вверх, вниз | Порядок вариантов
        Ctrl+Z, Ctrl+Y | Отменить, вернуть правку
        Ctrl+S | Сохранить в свой файл
        A, P | Анализ, доиграть
        E | База партий
        R | Разбор, затем ошибки
