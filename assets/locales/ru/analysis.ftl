## The controls of the analysis

analysis-topic = Что искать
    .best = Лучшие ходы
    .defences = Все защиты
    .fours = Победа шахами
    .threes = Победа тройками
    .threat = Чем грозят
analysis-pause = Приостановить анализ
analysis-resume = Продолжить анализ
analysis-paused = Анализ приостановлен.
analysis-controls = Настройки анализа
analysis-lines = Варианты
    .all = Все ходы
analysis-time = Время
    .endless = Любое
analysis-threads = Потоки
    .automatic = Авто
analysis-memory = Память
analysis-click = Что делает щелчок по доске
    .plays = Ход
    .excludes = Кроме
    .forces = Только
analysis-choosing = Щелчок по доске выбирает ход.
analysis-restrict = Исключить { $point } или считать только его
    .exclude = Исключить { $point }
    .force = Считать только { $point }
analysis-forced = Считаются только: { $points }
analysis-excluded = Исключены: { $points }
analysis-points = { $count ->
    [one] { $count } пункт
    [few] { $count } пункта
   *[other] { $count } пунктов
}
analysis-lift = Снова считать все ходы

## What it finds

analysis-no-move = Ходов для анализа не осталось.
analysis-draws = Ничья { $percent }%
analysis-add-line = Добавить вариант с ходом { $point } в запись
analysis-added = Добавлено в запись.
analysis-already-added = Эти ходы уже есть в записи.
defences-win = { $count ->
    [one] { $count } ход точно выигрывает.
    [few] { $count } хода точно выигрывают.
   *[other] { $count } ходов точно выигрывают.
}
defences-hold = { $count ->
    [one] { $count } ход пока держится.
    [few] { $count } хода пока держатся.
   *[other] { $count } ходов пока держатся.
}
defences-doubtful = { $count ->
    [one] { $count } ход (?), видимо, проигрывает
    [few] { $count } хода (?), видимо, проигрывают
   *[other] { $count } ходов (?), видимо, проигрывают
}, но это не доказано.
defences-lose = { $count ->
    [one] { $count } ход точно проигрывает.
    [few] { $count } хода точно проигрывают.
   *[other] { $count } ходов точно проигрывают.
}
defences-all-lose = { $moves ->
    [1] Любой ход сразу проигрывает.
   *[other] Проигрывает любой ход, самый упорный — за { $moves } { word-moves }.
}
defences-key = −3 — проигрыш за 3 хода, +3 — победа в 3 хода. Число без знака — шансы там, где проигрыш не найден.
proof-fours = { $moves ->
    [1] { $colour } сразу строят пятёрку.
   *[other] { $colour } выигрывают на шахах в { $moves } { word-moves }.
}
proof-win = { $moves ->
    [1] { $colour } сразу строят пятёрку.
   *[other] { $colour } форсированно выигрывают в { $moves } { word-moves }.
}
proof-threat = { $moves ->
    [1] { $colour } грозят построить пятёрку.
   *[other] { $colour } грозят выиграть в { $moves } { word-moves }.
}
proof-no-fours = У { word-colour-genitive } нет выигрыша на шахах.
proof-no-win = У { word-colour-genitive } нет форсированного выигрыша.
proof-no-threat = { $colour } не грозят форсированным выигрышем.
proof-unknown = За отведённое время выигрыш за { word-colour-genitive } не найден. Возможно, он всё же есть.
proof-trap = От последнего шаха можно закрыться только на { $block }, а там у чёрных фол — { $why }.
proof-save = Сохранить варианты
proof-lines = { $count ->
    [1] На все разумные защиты хватает одного варианта.
    [one] На все разумные защиты хватает { $count } варианта.
   *[other] На все разумные защиты хватает { $count } вариантов.
}
proof-some-lines = { $count ->
    [1] Выписан только главный вариант.
    [one] На основные защиты выписан { $count } вариант.
    [few] На основные защиты выписано { $count } варианта.
   *[other] На основные защиты выписано { $count } вариантов.
} Против остальных защит выигрыш тоже доказан.
