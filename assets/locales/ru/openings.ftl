## The 26 openings

openings = Дебюты
    .about = Все 26 и тренировки
openings-tile = { $name }: { $chance }% у чёрных
    .value = { $number }{ $kind ->
        [direct] В
       *[indirect] Д
    } · { $chance }%
openings-value = В свободной игре у чёрных около { $chance }%. Оценка грубая: и при известном выигрыше бывает 75%.
openings-play = Играть отсюда
openings-study = Варианты из книги
openings-drill = { $colour ->
    [black] Учить за чёрных
   *[white] Учить за белых
}
openings-drill-record = Учить открытую запись
    .none = Сначала откройте свой репертуар — запись с вариантами.

## Drills

drill-setup = Учить эту запись
    .about = Вы по памяти делаете ходы за свою сторону, а компьютер перебирает все варианты за другую. То, что вы забудете, попадёт в работу над ошибками.
    .colour = Ваши камни
    .from = Откуда
    .start = С начала
    .here = С этого хода
    .go = Начать тренировку
nothing-to-drill = { $colour ->
    [black] Дальше в записи нет ходов за чёрных.
   *[white] Дальше в записи нет ходов за белых.
}
drill-title = Ваш репертуар
    .book = { $name }
drill-progress = Тренировка  ·  { $found } / { $all }
drill-task = Сделайте ход, который вы подготовили.
    .book = Найдите лучший { $number }-й ход.
    .several = Здесь вы подготовили { $left ->
        [one] { $left } ход
        [few] { $left } хода
       *[other] { $left } ходов
    }. Сделайте любой из них.
    .another = Здесь вы подготовили ещё { $left ->
        [1] один ход. Найдите его.
        [one] { $left } ход. Найдите любой.
        [few] { $left } хода. Найдите любой.
       *[other] { $left } ходов. Найдите любой.
    }
    .offer = Предложите свои пятые ходы. Осталось найти: { $left }.
    .keep = Чёрные предлагают эти пятые ходы. Оставьте тот, который вы подготовили.
drill-replying = Ход { word-colour-genitive }.
drill-wrong = Не из репертуара
    .book = Не книжный ход
drill-correction = Нужный ход — { $right }. Сделайте его, чтобы продолжить.
    .several = Подготовленных ходов здесь осталось { $left }, один из них — { $right }. Сделайте любой, чтобы продолжить.
    .deck = Эта позиция попадёт в работу над ошибками.
drill-comment = В записи об этой позиции
    .move = В записи о ходе { $right }
drill-transposes = Верно: это одна из ваших позиций с перестановкой ходов.
drill-replaced = Ход { $played } тоже верен. Вариант продолжается ходом { $by }.
drill-repeated = Ход { $played } вы уже нашли. Здесь есть и другой.
drill-line-done = Вариант пройден
    .next = Щёлкните по доске, чтобы вернуться туда, где начинается следующий вариант.
drill-next-line = Следующий вариант
drill-show = Показать ход
drill-again = Ещё раз
drill-finished = Всё пройдено
drill-summary = { $lines ->
        [one] { $lines } вариант.
        [few] { $lines } варианта.
       *[other] { $lines } вариантов.
    } Верно с первой попытки: { $right } из { $all }.
    .deck = Эти позиции теперь в работе над ошибками на главном экране:
drill-miss = Ход { $number }: { $right }, а не { $played }
    .shown = Ход { $number }: { $right } (был показан)
recall-title = Вспомните дебют
recall-answer = Нужный ход — { $right }.
    .several = Один из нужных ходов — { $right }.
recall-offer = Найдите пятый ход, который вы собирались предложить и который ещё не отмечен галочкой.

## Fifth moves

fifths = Пятые ходы чёрных
    .about = Десятый по силе — { $tenth }: у чёрных { $tenthChance }%. Самый равный — { $even }: { $evenChance }%.
    .tenth = 10-й по силе
    .even = самый равный
fifths-verdict =
    .pays = Предлагать десять выгодно.
    .even = Десять ходов дают равную игру.
    .loses = Предлагать десять невыгодно.
fifths-progress = Уточняем: круг { $round }, ход { $done } из { $all }
    .stopped = Остановлено: круг { $round }, ход { $done } из { $all }
fourths = 4-е ходы белых
    .about = Самый равный в квадрате 7×7 — { $even }: у чёрных { $chance }%.
    .map = Карта четвёртых ходов
    .add = Добавить 5 самых равных
# These go into a comment. Black’s chance must be the first percentage, and there must be no square bracket.
value-note = { $chance }% у чёрных, { $rank }-е место среди { $colour ->
        [black] пятых
       *[white] четвёртых
    } ходов
    .book = { $chance }% у чёрных, { $rank }-е место в книге
    .separator = {", "}
value-caption = Числа — шансы чёрных, в %.
pick-grade = Выбор белых: { $grade }
fifths-map = Карта пятых ходов
    .close = Закрыть карту
fifths-add = Добавить 10 лучших
fifths-offers = Выбор белых
    .about = Белые оставляют один из предложенных ходов. Вот их шансы после каждого.
    .row = № { $number }:  { $point }
    .keep = оставить  ·  { $chance }%
