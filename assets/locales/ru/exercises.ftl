retry-own = { $count ->
    [1] Исправить свою ошибку
    [one] Исправить { $count } ошибку
    [few] Исправить { $count } ошибки
   *[other] Исправить { $count } ошибок
}
retry-colour = { $count ->
    [1] Исправить ошибку { word-colour-genitive }
   *[other] Ошибки { word-colour-genitive }: решить { $count }
}
retry-title = Найдите ход получше
retry-task = В партии здесь сыграли { $played }. Найдите ход получше: подойдёт любой хороший.
try-again = Ещё раз
skip = Пропустить
leave = Выйти
you-are = Вы за { word-colour-genitive }
show-solution = Решение
analyse-this = Анализ
back-to-exercise = К заданию
practice-go-on = Верно. Продолжайте…
practice-strayed = Так тоже выигрывается, но был путь короче.
    .start-over = Начать заново
practice-solved = Отлично!
hint-costs-rating = Задача, решённая с подсказкой, в рейтинге задач считается нерешённой.
practice-clean = ★ Решено без помощи
practice-helped = ✔ Решено с подсказкой или не сразу
practice-wrong = Не тот ход
practice-solution = Решение
practice-beside = Ход { $played } { $does }, но здесь нужно другое.
practice-not-five = Ход { $played } не даёт пяти камней подряд.
practice-not-open-three = Ход { $played } не даёт открытой тройки без разрыва.
practice-not-made = Ход { $played } не строит { $shape }.
practice-other-block = Если же закрыться на { $block }, { word-enemy } выигрывают: { $plan }.
practice-forbidden = На { $point } у чёрных фол из-за обведённых камней.
practice-delay = Ход { $played } лишь оттягивает решение: { word-enemy } закрывают четвёрку, а угроза остаётся.
practice-passable = Ход { $played } { $does } — в этом и был урок. Сильный игрок выбрал бы ход { $best }, который { $then }.
practice-why-wins = Почему это выигрывает: { $plan }.
practice-allowed = Сюда чёрным ходить можно.
deck-empty = Здесь появятся ваши ошибки, когда вы разберёте партию и попробуете их исправить.
deck-resting = Позиций из ваших партий и тренировок: { $count }. На сегодня повторять нечего.
deck-due = Работа над ошибками: { $count } на сегодня

## Puzzles

puzzles = Задачи
puzzles-solved = Решено: { $done } из { $all }. ★ — решено без помощи.
puzzle-solved = ✔ Решено
puzzle-next = Следующая задача
puzzle-chapter = Глава { $number }
puzzle-ratings = рейтинг { $least }–{ $most }
puzzle-rating = рейт. { $rating }
puzzle-named = Глава { $chapter }, задача { $number }, рейтинг { $rating }
puzzle-finish = Последний удар
    .about = Постройте открытую четвёрку или две четвёрки сразу.
    .task = Выиграйте в { $moves } { word-moves }.
puzzle-block = Как закрыть?
    .about = Тройку можно закрыть по-разному, но спасает только одна защита.
    .task = Соперник грозит выиграть в { $moves } { word-moves }. Найдите единственную защиту.
puzzle-double-three = Вилки 3×3
    .about = Создайте две угрозы одним ходом.
    .task = Выиграйте в { $moves } { word-moves }. Одних шахов не хватит.
puzzle-four-three = Вилки 4×3
    .about = Начните с шаха, за которым стоит вторая угроза.
    .task = Выиграйте в { $moves } { word-moves }, начав с шаха.
puzzle-defence = Спасительный ход
    .about = Разглядите атаку заранее. Партию спасает только один ход.
    .task = Соперник грозит выиграть в { $moves } { word-moves }. Найдите единственную защиту.
puzzle-fours = Серия шахов
    .about = Ставьте шах за шахом до самой победы.
    .task = Выиграйте на шахах в { $moves } { word-moves }. Подойдёт любой выигрывающий ход.
puzzle-threes = Тройки и шахи
    .about = Одних шахов мало. В последних задачах нужно 15 ходов и больше.
    .task = Найдите форсированный выигрыш примерно в { $moves } { word-moves }. Одних шахов не хватит.
puzzle-quiet = Тихие ходы
    .about = Выигрыш начинается с хода, который не строит ни тройки, ни четвёрки.
    .task = Найдите тихий ход, который готовит выигрыш, и доведите дело до конца. Это займёт примерно { $moves } { word-moves }.
puzzle-trap = Ловля на фол
    .about = Сделайте так, чтобы единственная защита чёрных оказалась фолом.
    .task = { $moves ->
        [1] Постройте четвёрку
        [one] Серией из { $moves } шаха получите четвёрку
       *[other] Серией из { $moves } шахов получите четвёрку
    }, которую чёрным нельзя закрыть из-за фола.

## Weak spots

weak-spots = Ваша самая частая ошибка
    .none = Здесь появится ваша самая частая ошибка, когда вы дважды допустите её в игре с компьютером.
    .count = { $mistake }: { $count } { $count ->
        [few] раза
       *[other] раз
    }.
    .also = А также: { $others }
    .chapter = Глава: { $title }
    .puzzles = Задачи: { $theme }
weak-missed-five = Упущенная пятёрка
weak-ignored-four = Незакрытая четвёрка соперника
weak-missed-open-four = Упущенная открытая четвёрка
weak-ignored-three = Незакрытая тройка соперника
weak-forbidden = Фол
weak-allows-double-four = Незамеченная вилка 4×4 соперника
weak-missed-double-four = Упущенная вилка 4×4
weak-allows-double-three = Незамеченная вилка 3×3 соперника
weak-missed-double-three = Упущенная вилка 3×3
weak-allows-four-three = Незамеченная вилка 4×3 соперника
weak-missed-four-three = Упущенная вилка 4×3
weak-wrong-side = Защита не с той стороны
weak-wasted-four = Напрасный шах
weak-allows-trap = Незамеченная угроза фола
weak-missed-trap = Упущенный выигрыш фолом
weak-allows-fours = Незамеченная серия шахов соперника
weak-missed-fours = Упущенный выигрыш на шахах
weak-allows-attack = Незамеченная атака тройками и четвёрками
weak-missed-attack = Упущенная атака тройками и четвёрками
weak-allows-twos = Незамеченная подготовка к атаке
weak-missed-twos = Упущенный ход сразу в два ряда
weak-slow-move = Потеря инициативы
