# Glossary. The player is addressed as «вы».
# stone камень, point пункт, line ряд, move ход, game партия, block закрыть (защита)
# open two открытая двойка, open / closed / split three открытая / закрытая / разорванная тройка
# four четвёрка (as a forcing move, шах), open four открытая четвёрка, five пятёрка
# double three, four-three, double four вилка 3×3, 4×3, 4×4; forbidden point фол, overline длинный ряд
# continuous fours серия шахов (выигрыш на шахах), trap ловля на фол (выигрыш фолом), quiet move тихий ход
# opening дебют, direct / indirect вертикальный (В) / диагональный (Д), opening rule регламент, swap смена цвета
# record запись, variation вариант, review разбор, coach тренер, puzzle задача, drill тренировка
# hint подсказка (the narrow button says «Совет»), library библиотека, explorer база, engine движок, relay ретранслятор

## Names

black = Чёрные
white = Белые
versus = { $first } — { $second }
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}

rule-freestyle = Фристайл
    .about = Побеждает ряд из пяти и более камней.
rule-standard = Гомоку
    .about = Побеждает ряд ровно из пяти камней; шесть и более не считаются.
rule-renju = Рэндзю
    .about = Побеждают пять в ряд, но чёрным запрещены вилки 3×3 и 4×4 и ряд длиннее пяти камней.
rule-caro = Каро
    .about = Побеждают ровно пять в ряд, если соперник не закрыл оба конца.
rule-caro-overline = Каро с длинным рядом
    .about = Как каро, но шесть и более в ряд тоже побеждают.

opening-free = Свободный
opening-pro = Pro
    .about = Чёрные начинают в центре, а третий ход делают вне центрального квадрата 5×5.
opening-long-pro = Long Pro
    .about = Чёрные начинают в центре, а третий ход делают вне центрального квадрата 7×7.
opening-swap1 = Swap1
    .about = После первого камня соперник выбирает цвет.
opening-swap2 = Swap2
    .about = Один игрок ставит три камня. Другой выбирает цвет или добавляет ещё два и отдаёт выбор первому.
opening-rif = RIF
    .about = Классика: после трёх камней можно сменить цвет, затем чёрные предлагают два пятых хода, а белые оставляют один.
opening-yamaguchi = Ямагучи
    .about = Как RIF, но первый игрок называет число пятых ходов до того, как соперник выберет цвет.
opening-soosyrv-8 = Соосырв-8
    .about = Цвет можно сменить дважды, затем чёрные предлагают до восьми пятых ходов, а белые оставляют один.
opening-taraguchi-10 = Тарагучи-10
    .about = Смена цвета после каждого из первых пяти ходов или десять пятых ходов на выбор белым.
direct-openings = Кансэй Кэйгэцу Сосэй Кагэцу Дзангэцу Угэцу Кинсэй Сёгэцу Кюгэцу Сингэцу Дзуйсэй Сангэцу Юсэй
indirect-openings = Тёсэй Кёгэцу Косэй Суйгэцу Рюсэй Унгэцу Хогэцу Рангэцу Гингэцу Мёдзё Сягэцу Мэйгэцу Суйсэй
renju-opening = { $name } ({ $number }-й { $kind ->
    [direct] вертикальный
   *[indirect] диагональный
} дебют)

## The game

board-cursor = Доска, { $point }: { $holds }
board-empty = пусто
turn-yours = Ваш ход
turn-of = Ход: { $name }
    .colour = Ход { word-colour-genitive }
turn-thinking = { $name } думает…
turn-held = Пауза
first-move = Щёлкните по пункту или выберите его стрелками и нажмите Enter.
last-move = { $number }-й ход: { $point }
tally-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[other] { $count } побед
}
tally-draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[other] { $count } ничьих
}
seat-rating = Рейт. { $rating }
    .helped = Без рейтинга
help-unrates = Партия с подсказкой или возвратом хода не идёт в рейтинг и не поднимает по лестнице.
no-moves = Пока нет
coach-state = Тренер
    .off = Выключен
    .watching = Следит за ходами
    .waiting = Ждёт ответа
    .how = Тренер останавливает игру при ошибке, которую вы могли заметить, и разрешает вернуть ход.
sound-on = Включить звук
sound-off = Выключить звук
menu-this-game = Эта партия
menu-this-record = Эта запись
previous-step = Назад
change-player = Сменить игрока за эту сторону
undo = Назад
redo = Вперёд
hint = Совет
pause = Пауза
pass = Пас
resign = Сдаться
offer-draw = Предложить ничью
draw-declined = Компьютер отказывается от ничьей.
analyse = Анализ
rematch = Реванш
game-set-aside = Неоконченную партию можно продолжить из раздела «Мои партии».
engine-crashed =
    Движок остановился из-за внутренней ошибки ({ $detail }). Партия цела, можно играть дальше.

    Журнал: { $log }

result-you-win = Победа!
result-you-won = Вы победили
result-you-lost = Вы проиграли
result-wins = Победа: { $name }
    .colour = Победа { word-colour-genitive }
    .series = Победа в матче: { $name }!
result-draw = Ничья
ending-five = Пятёрка от { $from } до { $to }
ending-trap = Чёрные не могли закрыться на { $point }: { $why ->
    [double-three] вилка 3×3
    [double-four] вилка 4×4
   *[overline] длинный ряд
} — это фол.
ending-rating = Ваш рейтинг
next-opponent = Следующий соперник
    .named = Далее: { $name }
try-opponent = Играть: { $name }
ending-resignation = { $loser } сдались
ending-time = { $loser } просрочили время
ending-full = Доска заполнена
ending-passes = Обе стороны спасовали
ending-agreement = Ничья по соглашению

refused-over = Партия окончена.
refused-off-board = Этот пункт за краем доски.
refused-occupied = Здесь уже стоит камень.
refused-turn = Сейчас не ваш ход.
refused-coach = Тренер ждёт вашего ответа на панели справа.
refused-outside = Этот камень нужно поставить внутри центрального квадрата { $width }×{ $width }.
refused-inside = Этот камень нужно поставить вне центрального квадрата { $width }×{ $width }.
refused-symmetric = Этот ход симметричен уже предложенному { $twin }.
refused-not-offered = Выберите один из камней с номерами.
refused-not-now = Сначала сделайте выбор на панели справа.
forbidden-double-three = Фол: чёрным нельзя строить две открытые тройки одним ходом.
forbidden-double-four = Фол: чёрным нельзя строить две четвёрки одним ходом.
forbidden-overline = Фол: чёрным нельзя строить ряд из шести и более камней.

## Times

months = янв. февр. марта апр. мая июня июля авг. сент. окт. нояб. дек.
when-today = Сегодня, { $time }
when-yesterday = Вчера, { $time }
when-this-year = { $day } { $month }, { $time }
when-other-year = { $day } { $month } { $year }

## Opening rules

step-centre = Первый камень ставится в центр доски.
step-anywhere = { $number }-й ход ({ word-colour }) — в любой пункт.
step-within = { $number }-й ход ({ word-colour }) — внутри центрального квадрата { $width }×{ $width }.
step-outside = { $number }-й ход ({ word-colour }) — вне центрального квадрата { $width }×{ $width }.
step-keep-even = { $place } Соперник ещё может взять любой цвет, поэтому стремитесь к равной позиции.
step-swap = Выберите цвет. Следующими ходят { word-colour }.
step-swap-declared = Выберите цвет. Чёрным нужно будет предложить { $count ->
    [one] { $count } пятый ход
    [few] { $count } пятых хода
   *[other] { $count } пятых ходов
}.
step-swap-or-add = Выберите цвет или добавьте два камня и отдайте выбор сопернику. Следующими ходят белые.
step-swap-or-ten = Выберите цвет или останьтесь за чёрных и предложите десять пятых ходов.
step-declare = Сколько пятых ходов должны предложить чёрные? После этого соперник выберет цвет.
step-offer = Предложите пятый ход: { $number } из { $count }. Ходы не должны быть симметричны друг другу.
step-pick = Выберите, какой пятый ход чёрных останется на доске.
choose-keep = Остаться за { word-colour-genitive }
choose-swap = Играть { word-colour-instrumental }
choose-add-two = Добавить два камня
choose-offer-ten = Предложить 10 ходов
did-pass = { $colour } пасуют.
did-swap = { $name }: смена цвета, теперь за { word-colour-genitive }.
    .with-you = Соперник меняет цвет, теперь вы играете { $yours ->
        [black] чёрными
       *[white] белыми
    }.
did-keep = { $name }: по-прежнему за { word-colour-genitive }.
did-add-two = { $name }: решено добавить два камня.
did-offer-ten = { $name }: решено предложить десять пятых ходов.

## Guest engines

guest-none = Внешний движок не выбран. Выберите его в настройках или щёлкните по имени игрока, чтобы заменить его.
    .named = Внешнего движка «{ $name }» нет. Добавьте его в настройках или щёлкните по имени игрока, чтобы заменить его.
guest-failed = { $cause } Партия не изменилась. Нажмите «Продолжить», чтобы повторить попытку, или щёлкните по имени игрока, чтобы заменить его.
guest-unstarted = Не удалось запустить внешний движок: { $cause }.
guest-exited = Внешний движок неожиданно завершил работу.
guest-silent = Внешний движок не ответил вовремя.
guest-rubbish = Внешний движок ответил «{ $line }», а это не ход.
guest-illegal = Внешний движок попытался сыграть { $point }. { $cause }
