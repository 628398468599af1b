library = Библиотека
    .open = Библиотека…
    .about = Сборники и книги
library-holds = В ней { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
} (из них ваших: { $own }), { $books ->
    [one] { $books } книга
    [few] { $books } книги
   *[other] { $books } книг
} и { $values ->
    [one] { $values } позиция
    [few] { $values } позиции
   *[other] { $values } позиций
} с анализом.
    .nothing = Библиотека пуста. Добавьте партии и дебютные книги, и вкладка «База» покажет, как играли в любой позиции.
library-explore = Открыть базу
library-book = { $count ->
    [one] Книга: { $count } позиция
    [few] Книга: { $count } позиции
   *[other] Книга: { $count } позиций
}
library-remove = Убрать: { $name }
library-removing = Убираем…
library-renjunet = Турнирные партии RenjuNet
    .how = Скачайте базу с renju.net сами и добавьте сюда её файл .rif. RenjuNet разрешает только некоммерческое использование вне сети, поэтому в Tengen она не входит. Сам Tengen ничего не скачивает.
library-failed = Библиотека { $file } недоступна: { $cause }.
    .damaged = Уберите этот файл, и Tengen создаст новую библиотеку. Ваши собственные партии хранятся отдельно и не пострадали.
    .newer = Обновите Tengen, чтобы открыть её, или уберите этот файл, чтобы начать новую библиотеку.
    .retry = Повторить
library-game-gone = Этой партии больше нет в библиотеке.
ask-remove-source = Убрать из библиотеки?
    .body = Источник «{ $subject }» будет убран из библиотеки. Его файлы останутся на месте, и их можно будет добавить снова.
    .yes = Убрать
ask-add-book = Добавить в библиотеку?
    .body = { $subject } — база Yixin или Rapfi: в ней есть позиции, но нет партий. Добавьте её как книгу, и вкладка «База» покажет её ходы и оценки.
    .yes = Добавить книгу

## Adding

library-add = Библиотеки RenLib и файлы .db из Yixin или Rapfi становятся книгами. Ваши партии добавляются сами.
    .drop = Файлы и папки можно просто перетащить сюда.
    .files = Добавить файлы…
    .folder = Добавить папку…
path-add-files = Добавить файлы в библиотеку
path-add-folder = Добавить папку в библиотеку
importing = Добавляем { $file }
    .so-far = { $count ->
        [0] Можно закрыть это окно и играть дальше.
        [one] Уже { $count } партия. Можно закрыть это окно и играть дальше.
        [few] Уже { $count } партии. Можно закрыть это окно и играть дальше.
       *[other] Уже { $count } партий. Можно закрыть это окно и играть дальше.
    }
    .cancelling = Отменяем…
import-ended = { $skipped ->
    [0] Ваши файлы добавлены в библиотеку.
    [one] Не удалось добавить { $skipped } файл. Подробнее: Записи → Библиотека.
    [few] Не удалось добавить { $skipped } файла. Подробнее: Записи → Библиотека.
   *[other] Не удалось добавить { $skipped } файлов. Подробнее: Записи → Библиотека.
}
import-report =
    .cancelled = Отменено. Недочитанный файл не добавлен.
    .games = { $count ->
        [one] Добавлена { $count } партия.
        [few] Добавлены { $count } партии.
       *[other] Добавлено { $count } партий.
    }
    .books = { $count ->
        [one] Добавлена { $count } книга
        [few] Добавлены { $count } книги
       *[other] Добавлено { $count } книг
    }, всего позиций: { $positions }.
    .nothing = Ничего нового не добавлено.
    .known-games = { $count ->
        [one] { $count } партия уже была в библиотеке.
        [few] { $count } партии уже были в библиотеке.
       *[other] { $count } партий уже было в библиотеке.
    }
    .corrected = { $count ->
        [one] { $count } партия заменила свою прежнюю версию.
        [few] { $count } партии заменили свои прежние версии.
       *[other] { $count } партий заменили свои прежние версии.
    }
    .replaced = { $count ->
        [one] { $count } книга заменила свою прежнюю версию.
        [few] { $count } книги заменили свои прежние версии.
       *[other] { $count } книг заменили свои прежние версии.
    }
    .known-books = { $count ->
        [one] { $count } книга уже была в библиотеке.
        [few] { $count } книги уже были в библиотеке.
       *[other] { $count } книг уже было в библиотеке.
    }
    .skipped = { $count ->
        [one] Пропущен { $count } файл.
        [few] Пропущены { $count } файла.
       *[other] Пропущено { $count } файлов.
    }
    .dismiss = Скрыть отчёт
import-skipped = Пропущен файл { $file }
    .reason = Не добавлен: { $cause }.
import-irregular = Проверьте { $file }

## The explorer

tab-explorer = База
back-to-explorer = Назад к базе
back-to-finder = Назад к поиску
explorer-reached = { $count ->
    [one] { $count } партия с этой позицией.
    [few] { $count } партии с этой позицией.
   *[other] { $count } партий с этой позицией.
}
explorer-unknown = Этой позиции нет ни в партиях, ни в книгах библиотеки.
    .under-rule = Этой позиции нет ни в партиях, ни в книгах библиотеки с правилами «{ $rule }».
explorer-empty = Добавьте в библиотеку сборники партий и дебютные книги. Тогда база покажет, как здесь играли и чем это кончалось.
    .fill = Пополнить библиотеку…
explorer-other-rules = Учесть и другие правила
    .left-out = { $count ->
        [one] Ещё { $count } партия по другим правилам
        [few] Ещё { $count } партии по другим правилам
       *[other] Ещё { $count } партий по другим правилам
    }
    .counted = Из них по другим правилам: { $count }
explorer-among =
    .from = С { $date }
    .until = По { $date }
    .none = В этих партиях такой позиции не было.
    .lift = Снова показать все партии
explorer-from-start = Смотреть их с начала
explorer-column =
    .move = Ход
    .games = Партии
    .results = Итоги
    .score = Очки
    .worth = Оценка
explorer-results = Побед чёрных: { $black }, белых: { $white }, ничьих: { $draws }
explorer-scores = { $colour } набирают { $percent }% очков
explorer-label = Подпись: «{ $label }»
explorer-in-book = В книге { $book }
    .more = { $count ->
        [one] Ещё в { $count } книге
       *[other] Ещё в { $count } книгах
    }
explorer-twins = Тот же ход, что и { $points }
explorer-more = { $count ->
    [one] Ещё { $count } ход
    [few] Ещё { $count } хода
   *[other] Ещё { $count } ходов
}
explorer-fewer = Меньше ходов
explorer-games = Партии, сначала новые
    .some = Часть партий, сначала новые
    .all = Все партии ({ $count })…
worth =
    .wins = Выигрыш
    .wins-in = Выигрыш в { $moves } { word-moves }
    .loses = Проигрыш
    .loses-in = Проигрыш за { $moves } { word-moves }
    .draws = Ничья
    .chance = Оценка { $percent }%
worth-source =
    .book = { $worth }, по книге { $book }
    .proof = { $worth }, доказано Tengen
    .search = { $worth }, по расчёту Tengen на глубину { $depth }
worth-short =
    .wins = выигр.
    .loses = проигр.
    .draws = ничья
result-short =
    .black = 1–0
    .white = 0–1
    .draw = ½–½
explorer-analyse = Заодно анализировать
best-line = { $colour } { $percent }% · { $line }
    .proof = { $winner } выигрывают в { $moves } { word-moves } · { $line }
remembered =
    Из прошлого анализа, глубина { $depth }:
    { $finding }
    .proof =
        Доказано ранее:
        { $finding }

## Finding games

finder = Поиск партий
    .open = Найти партии…
finder-player = Игрок
finder-colour = Цвет игрока
    .any = Любым цветом
    .black = Чёрными
    .white = Белыми
finder-result =
    .any = Любой результат
    .won = Игрок выиграл
    .lost = Игрок проиграл
finder-rule = Правила
    .any = Любые правила
finder-opening = Дебют
    .any = Любой дебют
    .direct = { $number }В { $name }
    .indirect = { $number }Д { $name }
finder-date =
    .from = С даты
    .from-hint = С, например 2019
    .until = По дату
    .until-hint = По, например 2024-08
    .wrong = «{ $typed }» — не дата. Пишите так: 2019, 2019-08 или 2019-08-03.
finder-position = С позицией на доске
finder-own = Только мои партии
finder-clear = Сбросить поиск
finder-explore = Изучить эти партии
finder-length = Ходы
finder-sort = Сортировать по столбцу «{ $column }»
finder-found = Партии { $first }–{ $last } из { $all }
    .none = Подходящих партий нет.
finder-page =
    .first = Первая страница
    .previous = Предыдущая страница
    .next = Следующая страница
    .last = Последняя страница
