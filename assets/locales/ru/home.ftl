## The title screen

home-unfinished = Вас ждёт партия
    .series = Вас ждёт матч
home-others-game = Партия { $players } не окончена. Если начать новую, эта останется в «Моих партиях».
    .open = Вернуться к ней
home-opponent =
    .first = Ваш первый соперник
    .next = Ваш соперник
    .strongest = Самый сильный соперник
    .play = Играть: { $name }
home-lesson = Продолжить курс
    .first = Пройти первый урок
    .chapter = Глава { $number }: { $title }
home-mistakes = Работа над ошибками
    .due = { $count ->
        [0] На сегодня ничего нет
        [one] На сегодня { $count } позиция
        [few] На сегодня { $count } позиции
       *[other] На сегодня { $count } позиций
    }
home-puzzle = Задача дня
    .about = { $theme } · рейтинг { $rating }
    .solved = Решена. Завтра будет новая
home-progress =
    .none = Здесь будут рейтинг и результаты
    .games = Рейтинг { $rating }
    .puzzles = В задачах: { $rating }
home-slots = Сохранённые партии: щёлкните по нужной или нажмите её номер
    .none = Сохранённых партий пока нет

## The progress page

progress = Успехи
    .of = Успехи: { $name }
progress-games = Рейтинг в партиях
    .none = Доиграйте партию с компьютером без помощи, и здесь появится ваш рейтинг.
    .count = { $count ->
        [one] { $count } рейтинговая партия
        [few] { $count } рейтинговые партии
       *[other] { $count } рейтинговых партий
    }
progress-puzzles = Рейтинг в задачах
    .none = Попробуйте решить задачу, и здесь появится ваш рейтинг.
    .count = { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
progress-since = { $count } с { $date }
progress-unrated = Пока нет
progress-provisional = Пока приблизительный
progress-best = Рекорд: { $rating }
progress-opponents = Соперники
progress-learning = Обучение
progress-record = { $name }: побед — { $won }, поражений — { $lost }, ничьих — { $drawn }
    .won = Поб.
    .lost = Пор.
    .drawn = Нич.
    .helped = { $summary } (с подсказками или возвратом ходов — { $count })
