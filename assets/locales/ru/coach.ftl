## Words in their cases. A colour's accusative is the same as its genitive.

word-colour = { $colour-id ->
    [black] чёрные
   *[white] белые
}
word-colour-genitive = { $colour-id ->
    [black] чёрных
   *[white] белых
}
word-colour-instrumental = { $colour-id ->
    [black] чёрными
   *[white] белыми
}
word-enemy = { $enemy-id ->
    [black] чёрные
   *[white] белые
}
word-enemy-genitive = { $enemy-id ->
    [black] чёрных
   *[white] белых
}
word-enemy-dative = { $enemy-id ->
    [black] чёрным
   *[white] белым
}
word-owner-genitive = { $owner-id ->
    [black] чёрных
   *[white] белых
}
word-owner-dative = { $owner-id ->
    [black] чёрным
   *[white] белым
}
word-ahead-genitive = { $ahead-id ->
    [black] чёрных
   *[white] белых
}
word-taken-genitive = { $taken-id ->
    [black] чёрных
   *[white] белых
}
word-moves = { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}

coach-thinking = Думаю…
coach-wait = Осторожно!
coach-missed = У вас был выигрыш
take-back = Вернуть ход
keep-move = Оставить
show-answer = Показать лучший ход
show-punishment = Что будет дальше
show-line = Показать вариант
show-better-line = Лучший вариант
line-progress = { $shown } / { $all }
line-back = Предыдущий камень
line-forward = Следующий камень
line-stop = Скрыть вариант
sentences = { $first } { $second }

## Shapes. Each is in the accusative, so it must be a direct object. The fouls are in the nominative.

shape-two = открытую двойку
    .owned = открытую двойку { word-owner-genitive }
shape-closed-three = закрытую тройку
    .owned = закрытую тройку { word-owner-genitive }
shape-two-twos = две открытые двойки
    .owned = две открытые двойки { word-owner-genitive }
shape-split-three = разорванную тройку
    .owned = разорванную тройку { word-owner-genitive }
shape-open-three = открытую тройку
    .owned = открытую тройку { word-owner-genitive }
shape-four = четвёрку
    .owned = четвёрку { word-owner-genitive }
shape-double-three = вилку 3×3
shape-four-three = вилку 4×3
shape-double-four = вилку 4×4
shape-open-four = открытую четвёрку
    .owned = открытую четвёрку { word-owner-genitive }
shape-five = пятёрку
    .owned = пятёрку { word-owner-genitive }
foul-double-three = вилка 3×3
foul-double-four = вилка 4×4
foul-overline = длинный ряд

## What a move does. The subject of each is «ход».

deed-makes = строит { $shape }
deed-prepares = готовит { $shape } на { $point }
deed-blocks = блокирует { $shape }
deed-blocks-one-end = закрывает один конец открытой четвёрки { word-owner-genitive }
deed-takes = не даёт { word-owner-dative } построить { $shape }
deed-prevents = мешает { word-owner-dative } построить { $shape } на { $point }
deed-both = { $first } и { $second }
deed-none = ничего не строит и не закрывает
deed-remote = уходит далеко от остальных камней
deed-contact = навязывает ближний бой и стесняет соперника
deed-right-side = закрывает тройку с нужной стороны
deed-four-first = с шахом добавляет камень, после чего ход { $point } { $then }
deed-same = делает то же самое, но из более сильного пункта
deed-near = { $does }, причём рядом с остальными камнями
deed-first = занимает этот пункт раньше { word-enemy-genitive }
deed-modest = выглядит скромнее, зато не оставляет { word-enemy-dative } такого хорошего ответа
deed-key-point = занимает ключевой пункт

## How a win goes. Each plan follows a colon, and each win is in the accusative.

plan-at-once = ход { $first } даёт { $shape }
plan-five = ход { $first } даёт пятёрку
plan-fours = серия шахов, начатая ходом { $first }, даёт { $shape } на { $point }
plan-threats = атака тройками и четвёрками, начатая ходом { $first }, даёт { $shape } на { $point }
plan-long = с { $first } начинается атака тройками и четвёрками длиной в { $moves } { word-moves }
plan-quiet = ход { $first } готовит атаку тройками и четвёрками длиной в { $moves } { word-moves }
plan-trap = после шаха { $first } закрыться можно только на { $block }, а там у чёрных фол — { $why }
plan-long-trap = атака, начатая ходом { $first }, кончается шахом, от которого можно закрыться только на { $block }, а там у чёрных фол — { $why }

win-five = пятёрку
    .why = Это сразу победа.
win-open-four = открытую четвёрку
    .why = Закрыть можно только один из двух её концов.
win-double-four = вилку 4×4
    .why = Закрыть можно только одну из двух четвёрок.
win-four-three = вилку 4×3
    .why = Четвёрку придётся закрыть, и тогда тройка станет открытой четвёркой.
win-double-three = вилку 3×3
    .why = Закрыть можно только одну из двух троек.
win-trap = выигрыш фолом
win-fours = выигрыш на шахах в { $moves } { word-moves }
win-threats = выигрыш тройками и четвёрками в { $moves } { word-moves }
win-quiet = выигрыш в { $moves } { word-moves }, который начинается с тихого хода

## Why a move is good or bad

reason-plain = Ход { $played } { $does }.
reason-first-stone = Ход { $played } начинает партию.
reason-nothing-lost = Ход { $played } пока ничего не строит, но ничего и не портит.
reason-still-wins = Ход { $played } сохраняет выигрыш.
reason-keeps-win = Ход { $played } { $does }, сохраняя выигрыш.
reason-after-five = Партия закончилась ещё до этого хода.
reason-forbidden = Ход { $played } проигрывает: для чёрных { $why } — это фол.
reason-ignored-four = Ход { $played } не закрывает { $shape } ({ $stones }), и { $point } даёт им пятёрку.
reason-ignored-three = Ход { $played } не закрывает { $shape } ({ $stones }), и { $point } даёт им открытую четвёрку.
reason-lost-and-ignored-four = Партия уже была проиграна, но ход { $played } ещё и не закрывает { $shape } ({ $stones }): { $point } даёт им пятёрку.
reason-lost-and-ignored-three = Партия уже была проиграна, но ход { $played } ещё и не закрывает { $shape } ({ $stones }): { $point } даёт им открытую четвёрку.
reason-too-late = Ход { $played } строит { $shape }, но слишком поздно.
reason-wrong-side = Ход { $played } закрывает { $shape } ({ $stones }) не с той стороны.
reason-wasted-four = Ход { $played } — напрасный шах: { word-enemy } просто закрываются и получают лишний камень.
reason-then-loses = Теперь { word-enemy } могут выиграть: { $plan }.
reason-win-gone = Форсированный выигрыш упущен.
reason-allows = Ход { $played } позволяет { word-enemy-dative } выиграть: { $plan }.
reason-does-but-allows = Ход { $played } { $does }, но позволяет { word-enemy-dative } выиграть: { $plan }.
reason-missed = Ход { $played } упускает { $win }.
reason-missed-but-ahead = Ход { $played } сохраняет перевес, но упускает { $win }.
reason-missed-long = Ход { $played } { $does }. Здесь был форсированный выигрыш, но увидеть его трудно: он занимает { $moves } { word-moves }.
reason-gives-time = Ход { $played } { $does }. У { word-enemy-genitive } появляется время на ход { $reply }, который { $then }.
reason-out-of-play = Ход { $played } слишком далёк от места борьбы. У { word-enemy-genitive } появляется время на ход { $reply }, который { $then }.
reason-too-slow = Ход { $played } { $does }, но это слишком медленно: { word-enemy } не обязаны отвечать, и их ход { $reply } { $then }.
reason-takes-over = Хуже того, инициатива переходит к { word-enemy-dative }: ход { $reply } { $then }.
reason-leads-nowhere = Ход { $played } { $does }, но это ничего не даёт: { word-enemy } отвечают ходом { $reply }, который { $then }.
reason-answered = Ход { $played } { $does }, но у { word-enemy-genitive } есть хороший ответ: { $reply } { $then }.
reason-lost = Ход { $played } { $does }, но { word-enemy } всё равно могут выиграть: { $plan }.
reason-hopeless = Ход { $played } ничего не меняет, ведь { word-enemy } всё равно могут выиграть: { $plan }.

better-quicker = Можно было быстрее: { $plan }.
better-wins = Выигрыш был: { $plan }.
better-starts = А вот ход { $best } { $does }. С него и начинается атака.
better-even-wins = А вот ход { $best } { $does }. Он даже ведёт к победе.
better-holds = А вот ход { $best } { $does }. Это спасает.
better-holds-for-now = А вот ход { $best } { $does }. Пока это спасает, хотя позиция остаётся трудной.
better-lasts = А вот ход { $best } { $does }. Так можно продержаться дольше.
better-move = Сильнее был ход { $best }, который { $does }: шансы { $could }% вместо { $did }%.

## The steps of an opening rule

choice-pick = Оставить { $point }
opening-verdict-early-stone = Ход { $played } мало что решает: следующие камни ещё могут уравнять игру до окончательного выбора цвета.
opening-verdict-more-swaps = Цвет ещё можно будет сменить, так что сейчас решается лишь, кто поставит следующий камень.
opening-verdict-balance = После { $played } у соперника нет явно лучшего выбора, а это здесь и нужно.
    .weak = После { $played } у { word-ahead-genitive } большой перевес, и соперник может взять этот цвет. Остаются шансы { $chance }%; после { $best } игра была бы ровнее.
opening-verdict-lopsided = После { $played } у { word-ahead-genitive } большой перевес, и соперник может взять этот цвет. Но хода с заметно более равной игрой тренер не нашёл.
opening-verdict-zoned-stone = Из пунктов, разрешённых регламентом, { $played } — хороший выбор.
    .weak = Из пунктов, разрешённых регламентом, { $best } был сильнее, чем { $played }: шансы { $could }% вместо { $chance }%.
opening-verdict-colour-choice = Играть за { word-taken-genitive } — верный выбор: их шансы { $chance }%, а смены цвета больше не будет.
    .weak = Теперь придётся до конца играть за { word-taken-genitive } с шансами { $chance }%, хотя позиция лучше у { word-ahead-genitive }.
opening-verdict-add-two = Позиция примерно равная, так что можно без потерь добавить два камня.
    .weak = { $ahead } уже стоят лучше, их шансы { $could }%. Стоило взять этот цвет, а не добавлять два камня.
opening-verdict-ten = У чёрных здесь есть десять хороших пятых ходов, так что предложить десять — верное решение.
    .weak = У чёрных здесь нет десяти хороших пятых ходов, а белые оставят самый слабый. Надо было взять белый цвет: шансы около { $could }% вместо { $chance }%.
opening-verdict-no-swap = Лучший пятый ход чёрных даёт примерно равную игру, так что цвет можно не менять.
    .weak = Ни один пятый ход не даёт чёрным равной игры, и соперник сможет взять белый цвет. Надо было взять его самим: шансы около { $could }% вместо { $chance }%.
opening-verdict-ten-or-not = Десять пятых ходов не дали бы чёрным перевеса, так что один камень со сменой цвета — верный путь.
    .weak = У чёрных здесь есть десять хороших пятых ходов. Если предложить их, шансы будут { $could }%, а один камень со сменой цвета даёт лишь равенство.
opening-verdict-declared-number = Если пятых ходов { $played }, самый слабый оставляет чёрным { $black }%. Другие числа не дают заметно более равной игры.
    .weak = Если пятых ходов { $played }, самый слабый оставляет чёрным { $black }%, и соперник может выбрать игру за { word-ahead-genitive }. С числом { $best } игра была бы ровнее.
opening-verdict-offers = Предложены хорошие ходы: даже самый слабый, { $played }, оставляет чёрным { $chance }%, и намного большего было не добиться.
    .weak = Белые оставляют самый слабый ход, поэтому годиться должен каждый. После { $played } шансы чёрных падают до { $chance }%. Такие ходы, как { $best }, сохранили бы { $could }%.
opening-verdict-pick = Среди предложенных нет хода заметно слабее, чем { $played }, поэтому его и нужно оставить.
    .weak = Белым нужно оставить самый слабый ход чёрных. Это был { $best }: с ним шансы белых { $could }% вместо { $chance }%.

## Hints

hint-win = Ищите { $win }.
hint-win-start = Начните с хода, который { $does }.
hint-win-no-shape = Первый ход сам по себе ничего не строит.
hint-win-finish = Ваша цель — построить { $shape }.
hint-faces-four = У { word-enemy-genitive } четвёрка ({ $stones }). Закройте её, иначе ход { $point } даст им пятёрку.
hint-trapped = У { word-enemy-genitive } четвёрка ({ $stones }). Закрыть её можно только на { $point }, а там у чёрных фол — { $why }.
hint-faces-open-four = У { word-enemy-genitive } открытая четвёрка ({ $stones }). Закрыть можно только один её конец.
hint-faces-three = { $enemy } построили { $shape } ({ $stones }). Закройте её, иначе ход { $point } даст им открытую четвёрку.
hint-which-block = { $enemy } построили { $shape } ({ $stones }). Переберите все защиты и представьте, как { word-enemy } ответят на каждую.
hint-faces-three-four-first = { $enemy } построили { $shape } ({ $stones }), и ход { $point } даст им открытую четвёрку. Можно сначала поставить шах, но потом тройку придётся закрыть.
hint-threatened = { $enemy } грозят выиграть: { $plan }.
hint-threatened-vaguely = { $enemy } готовят { $win }. Посмотрите на обведённые камни.
hint-behind = У { word-enemy-genitive } перевес, и они опираются на камни { $stones }: их следующий ход { $point } { $does }.
hint-lost = У { word-enemy-genitive } есть форсированный выигрыш, так что защищайтесь как можно упорнее.
hint-quiet = Срочных угроз нет. Ищите ход, который { $does }.
hint-first-stone = Начните с центра: там больше всего места для рядов.
hint-no-lines = Срочных угроз нет. Держитесь ближе к остальным камням — там, где вашим рядам хватит места.
hint-forbidden = Посмотрите, где сходятся обведённые ряды.
hint-more-swaps = Цвет ещё можно будет сменить, так что сейчас решается лишь, кто поставит следующий камень. Оставьте цвет, чтобы поставить его самим, или смените, чтобы это сделал соперник.
hint-early-stone = Следующие камни ещё могут уравнять игру, поэтому выбирайте знакомый дебют.
hint-only-point = По регламенту первый камень ставится в центр.
hint-zoned-stone = Смены цвета больше не будет, поэтому выберите самый сильный из разрешённых пунктов.
hint-swap = Смените цвет: у другой стороны позиция лучше, а смены больше не будет. Шансы чёрных — около { $chance }%.
hint-keep = Не меняйте цвет: ваша позиция лучше, а смены больше не будет. Шансы чёрных — около { $chance }%.
hint-not-ten = Смените цвет: у чёрных нет десяти хороших пятых ходов, а так заботиться о равенстве придётся сопернику.
hint-add-two = Позиция равная, поэтому добавьте два камня, и пусть выбирает соперник.
hint-offer-ten = Предложите десять ходов: даже самый слабый оставляет чёрным около { $chance }%.
hint-declare = Назовите число { $count }. Тогда самый слабый из ходов оставит чёрным около { $chance }%, а это ближе всего к равенству.
hint-offer = Предложите самый сильный из оставшихся ходов. Белые оставят самый слабый из ваших.
hint-pick = Оставьте самый слабый ход чёрных: после него их шансы около { $chance }%.
hint-even = Стремитесь к равной позиции, иначе соперник возьмёт цвет, у которого перевес.
hint-step-theme = Нажмите «Совет» ещё раз, чтобы узнать, где искать.
hint-step-area = Нужный ход — в синем квадрате. Нажмите «Совет» ещё раз, чтобы увидеть его.
hint-step-point = Сыграйте { $point }.
hint-step-move = Сыграйте { $point }. Этот ход { $does }.
hint-step-more = Нажмите «Совет» ещё раз, чтобы увидеть продолжение.

## Analysis and review

analysis-for = Лучшие ходы { word-colour-genitive }. Наведите на ход, чтобы увидеть вариант.
analysis-wins = { $moves ->
    [1] победа сразу
   *[other] победа в { $moves } { word-moves }
}
analysis-loses = проигрыш за { $moves }
# The speed is counted in the unit, which is a number.
analysis-effort = Глубина { $depth }
    .speed = { $speed } тыс. позиций в секунду
    .unit = 1000
analysis-guest = { $name } играет { $point }.
review-game = Разобрать партию
review-about = Тренер оценит каждый ход и покажет, где решилась судьба партии. Это займёт несколько секунд.
review-progress = Идёт разбор: ход { $done } из { $all }
review-heading = Правила: { $rule }. Число показывает шансы чёрных после каждого хода.
review-annotate = Добавить в запись
    .how = Разбор превратится в комментарии и варианты.
    .done = Разбор добавлен в запись в виде комментариев и вариантов.
review-clean = Серьёзных ошибок тренер не нашёл.
grade-best = Лучший
grade-good = Хороший
grade-already-lost = Уже проиграно
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
grade-missed-win = Упущение
review-graph = Щёлкните, чтобы перейти к ходу.
    .title = Шансы чёрных на победу
    .move = Ход { $number }
review-again = Разобрать вариант заново
review-summary = Итоги
review-see-why = Почему?
review-previous = Предыдущая ошибка
review-next = Следующая ошибка
review-losing-move = Решающая ошибка
review-offer = Предложен ход { $point }
    .together = Предложенные ходы оцениваются вместе.
review-ungraded = У этого шага нет оценки.
review-no-verdict = Перейдите к ходу разобранной партии, чтобы узнать мнение тренера.
summary-ungraded = Ходы в проигранной позиции не в счёт.
summary-accuracy = Точность
summary-line = { $colour }: точность { $accuracy }%. { $counts }
turn-losing-move = { $colour } проиграли партию на { $number }-м ходу ({ $played }): { $mistake }.
turn-plainer = Самая явная ошибка была на { $number }-м ходу: { $mistake }.
turn-lost-in-opening = { $colour } проиграли партию ещё в дебюте, на { $number }-м ходу.
turn-swing = Перелом наступил на { $number }-м ходу, когда { word-colour } сыграли { $played }: { $mistake }.
turn-swing-in-opening = { $colour } ошиблись в дебюте, на { $number }-м ходу.
turn-gradual = Решающей ошибки не было: { word-colour } уступали понемногу.
