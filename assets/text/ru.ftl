# All that the window says, in Russian. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as вы, in lower case. The letter ё is always written.
# box: кубик; square: плитка; strip: лента; grid: сетка; board: поле; move: ход; click: нажатие, нажать;
# shift: менять (цвет), and one shift is a шаг; group: группа; clear: очистка, очистить; par: норма;
# at par: по норме; the moves that clear a board: решение;
# run: забег; deal: расклад; streak: серия; hint: подсказка; review: разбор; twist: механика; record: рекорд;
# score: счёт; wave: волна; undo: отменить; redo: вернуть; retry: заново; reset: сброс; next: далее;
# resume: в игру; back: назад; a box's card: карточка; sign: табличка; a saved game: сохранение;
# Journey: Поход; Wide: Простор; Tide: Прилив; Daily: Вызов, or in full Вызов дня; Custom: Особый.

## The language itself

language_name = Русский
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Победа
title_moves = { $moves ->
    [one] { $moves } ход, норма { $par }
    [few] { $moves } хода, норма { $par }
   *[many] { $moves } ходов, норма { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } ход, решения нет
    [few] { $moves } хода, решения нет
   *[many] { $moves } ходов, решения нет
    }
title_cleared = поле { $shape } очищено
title_score = счёт { $score }
title_run = за забег { $total }
title_dealing = готовим расклад
title_hinted = с подсказками
title_stuck = ходов нет
title_wave = волна { $waves }
title_overflowed = игра окончена

## Buttons

undo = Отменить
redo = Вернуть
retry = Заново
reset = Сброс
next = Далее
start = Начать
new_run = Новый забег
hint = Подсказка
review = Разбор
menu = Меню
back = Назад
resume = В игру
more = Ещё
options = Настройки
records = Рекорды
help = Помощь
full_screen = Полный экран
copy = Копировать
paste = Вставить
share = Поделиться
exit = Выход
ok = ОК
new_strip = Новая
name_and_key = { $name } ({ $key })
sound_on = Звук включён
sound_off = Звук выключен
about_redo = Вернуть то, что было отменено
about_review = Найти ошибку на сетке или более короткое решение ленты
about_switch = Перейти к другой головоломке. Эта вас подождёт
about_copy = Скопировать это поле в виде строки текста
about_copy_link = Скопировать ссылку на это поле
about_paste = Взять поле из буфера обмена. Можно и перетащить файл в окно
about_sound = Включить или выключить звук
about_full_screen = Развернуть игру на весь экран или вернуться в окно
badge_new = Новое
card_line = { $mode }: { $progress }
badge_wins = Побед { $wins }
badge_best = { $waves ->
    [one] { $waves } волна
    [few] { $waves } волны
   *[many] { $waves } волн
    }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Отменять нечего
nothing_to_redo = Возвращать нечего
no_move_yet = Ходов ещё не было
not_finished = Это поле ещё не доиграно
level_not_reached = Сначала дойдите до этого уровня
day_not_reached = Этот день ещё не настал
is_already_won = Это поле уже пройдено
no_result_yet = Сначала доиграйте одно из полей дня
review_needs_a_longer_win = Разбор – после победы с лишними ходами
tide_has_no_review = В Приливе нет разбора

## Questions before what has a cost

ask_to_review = Открыть разбор, не доиграв поле?
review_costs_a_run = Это считается подсказкой: поле даст не больше одной звезды, а забег не попадёт в рекорды.
review_costs_stars = Это считается подсказкой: поле даст не больше одной звезды и не попадёт в рекорды.
ask_to_undo_a_wave = Отменить волну?
undo_costs_a_game = Вы уже видели, что будет дальше, поэтому игра не попадёт в рекорды.
undo_costs_playing_on = Ваш результат сохранится, но продолжение в рекорды не попадёт.
review_anyway = Всё равно открыть
undo_anyway = Всё равно отменить
retry_anyway = Всё равно начать заново

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Пробел
arrow_keys = Стрелки
arrows_or_letters = Стрелки, { $keys }
pad_and_stick = Крестовина, стик
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Курсор
play_action = Сделать ход
preview_action = Просмотр
hold_shift = Зажать Shift
hold_a_trigger = Зажать LT, RT
box_action = Нажать кубик
reset_action = Новый расклад
switch_action = Лента или Сетка
back_action = Закрыть, отменить
copy_action = Копировать поле
paste_action = Вставить поле
menu_by_mouse = Правый клик: меню
menu_by_touch = Удержание: меню
menu_by_key = { $key }: меню

## The Strip screen

strip_status = Ходы { $moves }  Норма { $par }
strip_goal = Перекрасьте кубики в один цвет
strip_pattern_goal = Придайте кубикам цвета их карточек
times_clicked = ×{ $clicks }
moves = Ходы
par = Норма
strip_hint = { $clicks ->
    [1] Нажмите отмеченный кубик – и победа!
    [one] Нажмите отмеченный кубик: ещё { $clicks } ход
    [few] Нажмите отмеченный кубик: ещё { $clicks } хода
   *[many] Нажмите отмеченный кубик: ещё { $clicks } ходов
    }
hint_is_on_key = Нужна подсказка? Нажмите { $key }
hint_is_in_the_menu = Нужна подсказка? Она в меню
strip_is_unsolvable = У этой ленты нет решения
strip_is_spoiled = { $undos ->
    [one] Тупик! Так не выиграть. Отмените { $undos } ход
    [few] Тупик! Так не выиграть. Отмените { $undos } хода
   *[many] Тупик! Так не выиграть. Отмените { $undos } ходов
    }
strip_is_stuck = { $undos ->
    [one] Нажимать нечего. Отмените { $undos } ход
    [few] Нажимать нечего. Отмените { $undos } хода
   *[many] Нажимать нечего. Отмените { $undos } ходов
    }
undo_moves = Отмена ×{ $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Любой другой ход ведёт в тупик
because_only_it_changes = Только так можно изменить кубик { $at }
because_only_it_matches = Только так кубики { $left } и { $right } станут одного цвета
because_it_wakes = Так проснётся кубик { $at }, а его нужно будет нажать
because_it_would_sleep = Нажмите его сейчас: после нажатия на кубик { $at } он уснёт
because_it_loads = Так художник получит нужный ему { $color ->
    [red] красный
    [purple] фиолетовый
    [blue] синий
   *[yellow] жёлтый
    } цвет
because_it_sweeps = Изменится первый слева не { $color ->
    [red] красный
    [purple] фиолетовый
    [blue] синий
   *[yellow] жёлтый
    } кубик, а те, что левее, – нет
because_it_sweeps_to_the_goal = Изменится первый слева кубик без галочки, а те, что левее, – нет
because_it_aims_for = Стремитесь к { $color ->
    [red] красному
    [purple] фиолетовому
    [blue] синему
   *[yellow] жёлтому
    }: с другим цветом быстрее не выйдет

## The twists

ring = Кольцо
locks = Замки
hands = Руки
goals = Цели
two_rows = Два ряда
sleepers = Сони
painters = Художники
jugglers = Жонглёры
about_ring = Кольцо: крайние кубики связаны верёвкой и считаются соседями
about_lock = Замок: изменить такой кубик могут только его соседи
about_reach = Руки показывают, кого изменит нажатие. Табличка указывает через одного
about_goal = Цель: каждый кубик должен принять цвет своей карточки
about_two_colors = Два цвета: второй шаг возвращает прежний цвет
about_four_colors = Четыре цвета: после синего идёт жёлтый, а после жёлтого – красный
about_two_rows = Два ряда: нажатие меняет ещё и кубик сверху или снизу
about_sleepers = { $color ->
    [red] Красные
    [purple] Фиолетовые
    [blue] Синие
   *[yellow] Жёлтые
    } кубики спят. Их не нажать, пока они не сменят цвет
about_painters = Художник красит соседей в свой цвет, а сам не меняется
about_jugglers = Жонглёр меняет местами цвета соседей, а свой сохраняет

## The Grid screen

grid_goal = Убирайте группы от { $least } плиток и очистите поле
level = Уровень { $level }
points = +{ $points }
squares_left = Осталось { $squares }
run_total = За забег { $total }
mark_near_miss = Остаток { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Очистка
mark_hinted = С подсказкой
grid_par = Норма { $par }
no_par = Без нормы
searching = Ищем подсказку...
search_failed = Сбой при поиске подсказки
hint_clears = Так поле можно очистить
hint_lost =
    Поле уже не очистить
    { $undos ->
        [one] Отмените { $undos } ход
        [few] Отмените { $undos } хода
       *[many] Отмените { $undos } ходов
    }
hint_lost_for_good =
    Поле уже не очистить
    Путь назад не найден
hint_unknown =
    Решение не найдено
    Похоже, так лучше
hint_lost_in_short = { $undos ->
    [one] Тупик: отмените { $undos } ход
    [few] Тупик: отмените { $undos } хода
   *[many] Тупик: отмените { $undos } ходов
    }
hint_lost_for_good_in_short = Поле уже не очистить
hint_unknown_in_short = Неясно. Попробуйте так
hint_wave_fits = Лучший ход для этой волны
hint_wave_overflows = Освободить место не успеть
preview_of_a_move = После этого хода
preview_of_a_clear = Этот ход очистит поле
preview_of_no_moves = Групп не останется
preview_of_a_wave = После этого хода и волны
preview_of_an_overflow = После этого хода волна не поместится
preview_by_long_press = Зажмите группу, чтобы увидеть поле без неё
preview_by_shift = Зажмите Shift, чтобы увидеть поле после хода
preview_by_trigger = Зажмите курок, чтобы увидеть поле после хода
run_sets_no_record = Забег вне зачёта
no_moves_left = Ходов нет
already_stuck = Сразу тупик
lost_figures = Осталось { $squares } – счёт { $score }
played_with_hints = Сыграно с подсказками
ask_for_review = Разбор ходов
next_board_in = { $shape } через { $seconds }
results_in = Итоги через { $seconds }
dealing = Готовим { $shape }...
strip_dealt_plain = С этими механиками расклада нет, поэтому вот обычная лента
grid_dealt_unchecked = Честного расклада не нашлось: возможно, это поле не очистить
board_copied = Поле скопировано
deal_copied = Исходное поле скопировано
link_copied = Ссылка в буфере
deal_link_copied = Ссылка на старт в буфере
board_is_as_left = Вы уже начинали это поле: вот ваша игра
loaded = Загруженное поле

## The Win screen

you_win = Победа!
solved = Решено
was_already_won = Это поле уже было решено
strip_figures = { $moves ->
    [one] { $moves } ход – норма { $par }
    [few] { $moves } хода – норма { $par }
   *[many] { $moves } ходов – норма { $par }
    }
cleared_figures = Счёт { $score } – норма { $par }
cleared_figures_without_par = Счёт { $score }
no_record_with_hints = С подсказками: вне зачёта
seeded_is_not_kept = Задан сид: звёзды не в счёт
loaded_is_not_kept = Поле загружено: звёзды не в счёт
practice_is_not_kept = Тренировка: звёзды не в счёт
custom_is_not_kept = Особое поле: звёзды не в счёт
hinted_is_not_kept = С подсказками. Звёзды не в счёт
new_best_streak = Новый рекорд серии: { $streak }
new_best_score = Новый рекорд!
new_best_run = Рекордный забег!

## Review

play_from = Играть с №{ $number }
can_clear = Решаемо
unknown = Неясно
lost = Тупик
review_had_no_clear = Это поле было не очистить
review_no_move_lost_it = Ваши ходы тут ни при чём
review_lost_at = Ход { $lost } завёл в тупик
review_clear_before = Верный ход обведён зелёным
review_lost_by = Ошибка не позже хода { $lost }
review_lost_between = Ошибка между ходами { $doubt } и { $lost }
review_still_clear = Поле ещё можно очистить
review_not_lost = Ошибок пока не было
review_knows_no_clear = Решение не найдено
review_clear_until = До хода { $doubt } решение было
review_is_searching = Поиск продолжается...
review_is_done = Больше ничего выяснить не удалось
review_is_cleared = Вы очистили это поле
review_a_clear = Решение с хода { $number }
review_par_line = Решение, задавшее норму
review_move_of = Ход { $number } из { $moves }
your_line = Ваши
clear_line = Решение
next_move = Следующий ход
playing_on_is_a_hint = Вам помогли: продолжение считается подсказкой
playing_on_costs_the_run = Продолжение считается подсказкой: забег вне зачёта
your_clicks = Ваши: { $clicks }
shortest_clicks = Минимум: { $clicks }
first_detour = Первым лишним был ход { $number }
clicks_cancelled = { $clicks ->
    [one] { $clicks } нажатие на кубик { $at } ничего не дало
    [few] { $clicks } нажатия на кубик { $at } ничего не дали
   *[many] { $clicks } нажатий на кубик { $at } ничего не дали
    }
color_was_nearer = Вы выбрали { $chosen ->
    [red] красный
    [purple] фиолетовый
    [blue] синий
   *[yellow] жёлтый
    }, но { $nearest ->
    [red] красный
    [purple] фиолетовый
    [blue] синий
   *[yellow] жёлтый
    } ближе
about_comparison = Числа – номера кубиков. Лишнее подчёркнуто
retry_counts_as_a_hint = Вы видели решение, поэтому «Заново» считается подсказкой

## Options

sound = Звук
on = Вкл
off = Выкл
about_sound_on = У каждого места своя мелодия, а эффекты ей подыгрывают
about_sound_off = Тишина
effects = Эффекты
music = Музыка
about_effects = { $steps ->
    [0] Без эффектов
   *[other] Громкость эффектов: { $steps } из { $most }
    }
about_music = { $steps ->
    [0] Без музыки
   *[other] Громкость музыки: { $steps } из { $most }
    }
motion = Анимация
full_motion = Вкл
less_motion = Выкл
about_full_motion = Кубики глазеют и вертятся. Плитки лопаются, падают и дрожат
about_less_motion = Без анимации
palette = Цвета
arcade = Аркадные
high_contrast = Контрастные
about_arcade = У каждого цвета своя фигура и яркость
about_high_contrast = Насыщенные цвета, чёрно-белые фигуры и тёмный фон
deals_of_new_runs = Расклад в забеге
normal = Обычный
expert = Сложный
unfiltered = Случайный
about_normal = Чтобы очистить поле, достаточно думать на ход вперёд
about_expert = Очистить можно любое поле, но чаще всего нужен долгий расчёт
about_unfiltered = Как повезёт: очистка не гарантирована, а нормы нет
all_is_saved = Все изменения сохраняются сразу
language = Язык
about_language = Выберите язык игры
system_language = Как в системе: { $name }

## Records

overview = Сводка
solved_count = Решено
at_par = Точно по норме
streak = Серия
best_streak = Лучшая серия
stars = Звёзды
stars_of = ★{ $stars }/{ $most_stars }
best = Рекорд
clears = Очищено
best_runs = Лучшие забеги
no_runs_yet = Пройдите забег без подсказок
cleared_count = очищено { $cleared }

## The save

your_save = Ваше сохранение
about_your_save = Экспорт и импорт ваших игр, удаление рекордов
export = Экспортировать
about_export = Записать все игры и рекорды в файл для другого устройства или браузера
import = Импортировать
about_import = Добавить игры и рекорды из файла экспорта к вашим
drop_to_import = Для импорта перетащите экспортированный файл в это окно
imported = Импорт завершён. Игры и рекорды добавлены к вашим
nothing_to_import = Всё из этого сохранения у вас уже есть
clear_records = Удалить рекорды
about_clear_records = Обнулить звёзды, лучшие результаты и серии
ask_to_clear_records = Удалить все рекорды?
clearing_costs_the_records = Все звёзды, лучшие результаты и серии пропадут навсегда. Начатые игры и открытые уровни останутся.
records_cleared = Рекорды удалены

## Help.

rules_tab = Правила
twists_tab = Механики
mode_tab = Режим
keys_tab = Клавиши
gamepad_tab = Геймпад
help_click = Нажатие меняет цвет кубика и его соседей на следующий
help_order = Цвета всегда идут в таком порядке, по кругу
help_goal = Перекрасьте все кубики в один цвет, неважно какой
help_pattern = Составьте из кубиков такой узор
strip_par = Норма { $par }
help_strip_par = Норма – наименьшее число ходов, за которое решается эта лента
help_hints = Победа с подсказками даёт одну звезду и не идёт в рекорды
help_stars = За каждое поле дают до трёх звёзд
help_any_win = Любая победа
help_near_par = До 3 лишних ходов
help_at_par = Точно по норме
help_groups = Убирайте группы от { $least } плиток. Те, что над ними, падают
help_columns = Если столбец опустел, те, что правее, сдвигаются влево
help_clear = Очистите всё поле. Плиток каждого цвета должно хватать на группу
help_score = Большие группы намного ценнее. Очистка: +1000
help_grid_par = Норма – счёт хорошего решения, которое нашла сама игра
help_near_miss = Остаток до { $squares }
help_a_clear = Очистка
help_a_clear_at_par = Очистка и норма
waves_tab = Волны
help_room = Убирайте группы от 3 плиток. Пустой столбец освобождает место
help_waves = Волна приходит каждый третий ход и когда не осталось групп
help_overflow = Если волне нет места, игра окончена. Время не ограничено
help_weather = Чем хуже погода, тем мельче группы в каждой волне
help_fourth_color = Ближе к концу появится четвёртый цвет

## The mode Strip

strip = Лента
about_strip = Случайные ленты, одна за другой. Укладывайтесь в норму, чтобы росла серия побед. А научиться этому поможет Поход.
strip_progress = { $solves ->
    [0] Перекрасьте семь кубиков в один цвет
   *[other] Решено: { $solves }, серия побед по норме: { $streak }
    }

## The modes Grid and Wide

grid = Сетка
about_grid = Забег из 11 полей, от 5x5 до 25x25. Кончились группы – будет новое поле. С размера 13x13 появляется лупа: двигайте её колёсиком, перетаскиванием, курсором или по мини-карте. Если проиграете, разбор покажет, где ошибка.
grid_is_new = Очищайте поля, одно больше другого
wide = Простор
about_wide = Забег из шести трёхцветных полей, от 21x3 до 56x8. Кончились группы – будет новое поле. Уберите столбец, и всё, что правее, сдвинется на его место. Если проиграете, разбор покажет, где ошибка.
wide_is_new = Очищайте поля шириной во всё окно
wide_level = Простор { $level }
title_wide = Простор { $size }
run_progress = { $stars ->
    [one] В игре поле { $shape }, у вас { $stars } звезда
    [few] В игре поле { $shape }, у вас { $stars } звезды
   *[many] В игре поле { $shape }, у вас { $stars } звёзд
    }
new_run_of = { $mode }: новый забег
about_a_whole_run = Начать новый забег. Кнопка «Отменить» вернёт текущий
about_a_later_start = Начать с любого открытого размера, но без места в лучших забегах
run_over = Забег окончен
run_done_with_hints = Забег пройден
run_done = Забег пройден!
run_all_cleared = Всё очищено!
run_figures = Итого { $total } – очищено { $cleared } из { $boards } – { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[many] { $stars } звёзд
    }
run_is_outside_the_records = В лучшие идёт только полный забег с новыми раскладами

## The mode Tide

tide = Прилив
about_tide = Одно поле, которое всё время заполняется справа. Сдержите как можно больше волн. Спешить некуда: время не ограничено. В рекорды идут пять лучших игр без подсказок и отмены волн.
tide_is_new = Сдерживайте волны, сколько сможете
tide_in_play = Идёт волна { $waves }
tide_to_beat = { $waves ->
    [one] Ваш рекорд – { $waves } волна
    [few] Ваш рекорд – { $waves } волны
   *[many] Ваш рекорд – { $waves } волн
    }
waves = { $waves ->
    [one] { $waves } волна
    [few] { $waves } волны
   *[many] { $waves } волн
    }
score = Счёт { $score }
best_waves = Рекорд { $waves }
no_game_yet = Пока пусто
new_game = Новая игра
new_best_tide = Новый рекорд!
first_tide = Ваш первый рекорд
among_the_best = { $place }-е место среди ваших игр
seeded_sets_no_record = Задан сид: вне зачёта
helped_sets_no_record = Подсказка или отмена: вне зачёта
game_sets_no_record = Игра вне зачёта
no_record = Вне зачёта
wave = Волна { $waves }
ahead_of_the_best = Рекорд!
wave_in = { $moves ->
    [one] Ещё { $moves } ход
    [few] Ещё { $moves } хода
   *[many] Ещё { $moves } ходов
    }
keep_free = Резерв
weather_at = { $weather } с волны { $wave }
ripples = Рябь
swell = Зыбь
surf = Шквал
storm = Шторм
flood = Потоп
tide_goal = Убирайте группы от 3 плиток. Каждый третий ход – волна
tide_advice = Место даёт только пустой столбец: цельтесь в нижний ряд
tide_comes_early = Если групп не осталось, волна приходит сразу
too_full = Тесно! Уберите { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
    } { $moves ->
    [1] этим ходом
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[many] за { $moves } ходов
    }
overflowed = Поле затоплено. Вы сдержали
waves_held_back = { $waves ->
    [one] { $waves } волну
    [few] { $waves } волны
   *[many] { $waves } волн
    }
best_so_far = { $waves ->
    [one] рекорд { $waves } волна
    [few] рекорд { $waves } волны
   *[many] рекорд { $waves } волн
    }
old_best = прежний рекорд { $waves }

## The mode Daily

daily = Вызов
about_daily = Каждый день – три ленты и сетка, одни на всех. На каждом поле засчитывается первый результат. Доиграйте все четыре, чтобы не прервать серию.
title_daily = Вызов дня { $date }
daily_place = Вызов { $level }/{ $boards }
daily_strip = Лента { $level }
practice = Тренировка
daily_is_new = Четыре новых поля на сегодня
daily_is_begun = Сыграно полей: { $finished } из { $boards }
daily_is_done = Пройден ★{ $stars }
days_of_streak = { $days ->
    [one] Серия: { $days } день
    [few] Серия: { $days } дня
   *[many] Серия: { $days } дней
    }
day_can_be_saved = { $finished } из { $boards }. Доиграйте сегодня ради серии
yesterday_can_be_saved = Вчерашний ещё можно доиграть
daily_done = Вызов дня пройден
day_not_played = { $date } – не сыграно
day_boards = { $date } – { $finished } из { $boards } полей
day_stars = { $date } – { $stars } из { $most_stars } звёзд
come_back_tomorrow = { $days ->
    [one] Серия: { $days } день. Приходите завтра!
    [few] Серия: { $days } дня. Приходите завтра!
   *[many] Серия: { $days } дней. Приходите завтра!
    }
today_is_waiting = { $days ->
    [one] Серия: { $days } день. Сегодняшние поля ждут вас!
    [few] Серия: { $days } дня. Сегодняшние поля ждут вас!
   *[many] Серия: { $days } дней. Сегодняшние поля ждут вас!
    }
not_in_the_streak = Серию продлевает только вызов, сыгранный день в день
share_day = Boxshift, Вызов дня { $date }: { $stars } из { $most_stars } звёзд
share_board = { $board }: { $result }
not_played = не сыграна
result_copied = Результат скопирован. Делитесь!
calendar = Календарь
days_in_a_row = { $days ->
    [one] День подряд
    [few] Дня подряд
   *[many] Дней подряд
    }
days_played = Сыграно дней
longest_streak = Рекорд
played = Сыграно
earlier = Раньше
later = Позже
month = { $number ->
    [1] Янв
    [2] Фев
    [3] Март
    [4] Апр
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Авг
    [9] Сен
    [10] Окт
    [11] Ноя
   *[12] Дек
    }
weekday = { $number ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
    }

## The mode Custom

custom = Особый
about_custom = Одно поле, для которого вы сами задаёте ширину, высоту, число цветов и наименьшую группу. В рекорды оно не идёт. «Сброс» даёт новый расклад с теми же параметрами.
custom_is_new = Создайте своё поле
title_custom = Особый режим { $size }
set_up = Настроить
width = Ширина
height = Высота
colors = Цвета
least_group = Группы
deals = Расклад
or_more = От { $squares } плиток
preset_classic = Классика
preset_quick = Блиц
preset_ribbon = Полоса
preset_rainbow = Радуга
preset_giant = Гигант
looking_for_a_fair_deal = Ищем честный расклад...
no_fair_deal = Очистить почти невозможно. Выберите меньше цветов, группы от 2 плиток или расклад «Случайный»

## The mode Journey.

journey = Поход
about_journey = Восемьдесят уровней в восьми мирах, и в каждом своя хитрость. Победа открывает следующий уровень, а конец первого мира – все остальные миры. На карте можно выбрать любой открытый уровень.
title_journey = Поход, уровень { $level }
journey_progress = Уровень { $level }, { $name }  ★{ $stars }
map = Карта
levels_won = Пройдено уровней
level_is_locked = Чтобы открыть этот уровень, пройдите предыдущий
world_is_locked = Чтобы открыть этот мир, пройдите первый
level_in_play = { $moves ->
    [0] { $name } – вы здесь
    [one] { $name } – вы здесь, сделан { $moves } ход
    [few] { $name } – вы здесь, сделано { $moves } хода
   *[many] { $name } – вы здесь, сделано { $moves } ходов
    }
board_is_an_old_one = Это поле вы начали раньше. «Новая» в меню откроет нынешнее поле уровня
level_can_be_replayed = С подсказками. Повтор – на карте
worlds_open = На карте открыты все миры!
world_done = Мир «{ $world }» пройден!
numbered_world = { $number } { $world }
journey_figures = { $stars } из { $most_stars } звёзд
the_end = Финал
play_on = Играть дальше
journey_done = Поход завершён!
journey_end_is_reached = Конец пути
levels_are_waiting = { $levels ->
    [one] Отличная игра! Вас ждёт ещё { $levels } уровень
    [few] Отличная игра! Вас ждут ещё { $levels } уровня
   *[many] Отличная игра! Вас ждут ещё { $levels } уровней
    }
journey_is_perfect = Все уровни – точно по норме. Кубики выходят на поклон!
journey_farewell = { $stars } из { $most_stars } звёзд. Спасибо за игру!

## Parts of the machine.

fault = { $part ->
    [saving] Игра не сохраняется: { $cause }
    [sound] Нет звука: { $cause }
   *[gamepad] Нет геймпада: { $cause }
    }
fault_in_short = { $part ->
    [sound] Нет звука: причина в настройках
   *[gamepad] Нет геймпада: причина в настройках
    }
works_again = { $part ->
    [saving] Игра снова сохраняется
    [sound] Звук снова работает
   *[gamepad] Геймпад снова работает
    }
not_saving = Не сохраняется
narrow_screen =
    Игра не помещается на экране
    Нажмите { $key } или «Полный экран» в меню
sound_is_slow = устройство пока не отвечает
sound_was_lost = устройство пропало; игра пробует подключиться снова
gamepad_connected =
    Геймпад подключён
    A – ход, Start – меню
gamepad_disconnected = Геймпад отключён
cannot_copy = Не удалось скопировать: { $cause }
cannot_paste = Не удалось вставить: { $cause }
cannot_load_file = Не удалось загрузить файл: { $cause }
cannot_load_text = Не удалось загрузить текст: { $cause }
cannot_switch_full_screen = Не удалось сменить режим экрана: { $cause }
cannot_export = Не удалось экспортировать: { $cause }
cannot_open_link = Не удалось открыть ссылку: { $cause }
clipboard_is_empty = буфер обмена пуст или в нём нет текста, похожего на поле
not_a_plain_file = это не обычный файл
system_error = { $kind ->
    [not_found] Нет такого файла или папки
    [denied] Отказано в доступе
    [full] На устройстве нет места
    [read_only] Файловая система только для чтения
   *[other] { $words }
    }

## Saving

another_copy_runs = Уже запущена другая копия, поэтому здесь своя, отдельная игра
no_home_folder = нет домашней папки; укажите папку через --data-dir
no_free_save = все файлы сохранений ({ $most }) заняты или не читаются
save_was_taken = файл занят другой копией игры
save_must_stay = имеющийся файл нельзя перезаписывать
write_failed = { $error } (при записи { $path })
save_is_unreadable = Файл { $file } оставлен как есть, потому что он не читается: { $error }.
save_is_newer = Файл { $file } оставлен как есть: он из более новой версии Boxshift (формат { $format }).
save_is_unmovable = Файл { $file } оставлен как есть: он повреждён, а переместить его не удалось: { $error }.
save_was_kept_aside = Файл { $file } отложен под именем { $aside }, так как он повреждён: { $damage }.
save_was_left_in_place = Файл { $file } нельзя использовать, так как он повреждён: { $damage }.
spare_is_used = Загружено последнее исправное сохранение.
no_spare = Исправного сохранения не нашлось.
game_is_recovered = Эта игра взята из последнего исправного сохранения, всё остальное цело.
game_is_lost = Эта игра потеряна, но всё остальное цело.
exported = Экспортировано в { $file }
imported_in_part = Импортировано всё, кроме повреждённого: { $damage }
import_is_newer = это сохранение из более новой версии Boxshift (формат { $format })
import_is_damaged = это сохранение повреждено: { $damage }
import_is_too_large = данных больше { $mebibytes } МиБ, для сохранения это слишком много
import_is_no_save = это не сохранение Boxshift
damaged_game = в игре режима «{ $mode }», сохранённой как «{ $name }», { $damage }
damaged_move = расклад { $deal } содержит недопустимый ход: { $error }
damaged_value = значение «{ $key }» не могло быть записано игрой
damaged_line = решение расклада не очищает поле
damaged_position = текущая позиция лежит вне истории ходов

## Moves that are not allowed

not_a_box = ход на этой ленте – это номер кубика от 1 до { $boxes }
box_is_locked = этот кубик под замком
box_is_asleep = этот кубик спит, пока сосед не изменит его цвет
not_a_cell = ход на сетке – это буква столбца и номер ряда, например a1
cell_is_outside = эта клетка за пределами поля
cell_is_empty = эта клетка пуста
board_has_overflowed = поле переполнено, игра окончена
group_is_too_small = { $needs ->
    [one] для группы нужна { $needs } плитка, а здесь { $has }
    [few] для группы нужны { $needs } плитки, а здесь { $has }
   *[many] для группы нужно { $needs } плиток, а здесь { $has }
    }

## Boards that cannot be read

line_and_column = строка { $line }, столбец { $column }
read_at = { $place }: { $error }
read_too_long = данных больше 64 КиБ, для поля это слишком много
read_empty = данные пусты: в них нет ни одной клетки
read_workbook = это книга с таблицами или другой zip-файл, а не текст; сохраните лист как CSV
read_other_puzzle = это поле от другой головоломки
read_unknown_prefix = «{ $prefix }:» – неизвестный вид поля; пишите strip:, grid: или classic:
read_several_boards = здесь начинается второе поле, а всего их { $count }; загружайте по одному или решите все через boxshift solve
read_text_beside_row = «{ $found }» – ряд с посторонним текстом; поставьте # перед этим текстом, а если это не ряд, то в начале строки
read_list_of_cells = судя по заголовку «{ $found }», это список клеток; запишите каждый ряд поля отдельной строкой, без заголовка
read_not_a_cell = «{ $found }» – не клетка; обозначьте все цвета либо цифрами, либо буквами, по одной на цвет, а пустую клетку – точкой
read_word = «{ $found }» похоже на слово; если эти буквы – цвета, поставьте перед ними strip: или grid:
read_error_value = «{ $found }» – код ошибки из таблицы, а не цвет
read_color_out_of_range = цвет { $found } недопустим; на этом поле есть цвета от 0 до { $highest }
read_too_many_letters = разных букв ({ $found }) больше, чем может быть цветов на этом поле; если есть строка с названием, поставьте перед ней #
read_strip_length = лента – это один ряд из 7 кубиков или два по 14, а в этом ряду их { $found }
read_strip_rows = в ленте не больше двух рядов, а здесь начинается третий
read_empty_box = в ленте не бывает пустых мест
read_twist_on_grid = механики бывают только у ленты
read_ragged = ряды неровные: длина ряда { $row } равна { $found }, а первого – { $expected }
read_size = размер поля – { $width }x{ $height }; ширина должна быть от 1 до { $widest }, а высота – от 1 до { $highest }
read_wrong_size = здесь указан размер, но ряды образуют поле { $width }x{ $height }
read_above_hole = плитка { $cell } висит над пустотой
read_empty_column = столбец { $column } пуст, но правее него есть плитки
read_json = здесь JSON или список повреждён либо обрывается
read_json_shape = JSON должен быть списком рядов или объектом с ключом "board"
read_seed_form = в ID Same Game со знаком «#» есть только случайный сид; нужен ID со знаком «:» (Game > Specific в Puzzles)
read_cell_count = указан размер поля { $width }x{ $height }, но клеток в нём { $found }
read_id_colors = число цветов в этом ID Same Game – { $found }, а Boxshift допускает не больше 6
read_no_same_game = в этой ссылке или сохранении нет поля Same Game
twist_is_unknown = механика «{ $name }» неизвестна; есть ring, colors, locked, reach, goal и sleep
twist_is_repeated = механика «{ $name }» указана дважды
twist_takes_no_value = механике «{ $name }» значение не нужно
twist_takes_colors = механике «{ $name }» нужно число 2, 3 или 4, например +colors=4
twist_takes_boxes = механике «{ $name }» нужны номера кубиков от 1 до { $boxes }, например +locked=2,5
twist_takes_letters = механике «{ $name }» нужны семь букв из набора b, l, r, s, f, p и x, например +reach=bblrsfb
twist_needs_one_row = механика «{ $name }» подходит только для ленты в один ряд
twist_takes_a_pattern = механике «{ $name }» нужен цвет от 0 до { $highest } для каждого из { $boxes } кубиков, по рядам ленты
twist_takes_a_color = механике «{ $name }» нужен один цвет от 0 до { $highest }, например +sleep=1
juggler_needs_two = кубик { $at } – жонглёр (x), ему нужны два соседа; уберите его с края или добавьте +ring

## Notes on how a board was read

note = Замечание: { $note }
more_notes = { $count ->
    [one] Есть ещё { $count } замечание. Полный список выведет boxshift replay.
    [few] Есть ещё { $count } замечания. Полный список выведет boxshift replay.
   *[many] Есть ещё { $count } замечаний. Полный список выведет boxshift replay.
    }
note_line_left_out = строка { $line } пропущена: «{ $quote }»
note_row_labels_left_out = первый столбец пропущен как названия рядов, начиная с «{ $quote }» в строке { $line }
note_groups_of_three = выбраны группы от 3; для пар поставьте в начале classic: или укажите --group 2
note_zero_is_a_color = 0 прочитан как цвет; если это пустая клетка, пишите точку или укажите --empty 0
note_maybe_heading = строка { $line } прочитана как плитки; если это название, заголовок или размер поля, удалите её
note_maybe_row_numbers = первый столбец прочитан как плитки; если это номера рядов, удалите его
note_maybe_two_boards = прочитано одно поле; если со строки { $line } идёт второе, загрузите их по отдельности
note_one_row = список прочитан как один ряд; если рядов несколько, укажите "width" рядом с "board"
note_option_not_used = как читать поле, определяет его префикс, а не --group или --empty
note_other_scoring = группа из n плиток даёт здесь (n-2)^2 очков, а не (n-1)^2, как задаёт s1 в ID
note_moves_left_out = это исходный расклад из сохранения, без сделанных ходов

## In a browser

seed_is_no_number = сид должен быть целым числом, например ?seed=7
browser_refuses = браузер этого не разрешает
storage_is_blocked = браузер блокирует хранилище этого сайта. Чтобы не потерять игры, выберите «Ещё» > «Ваше сохранение» > «Экспортировать»
storage_is_full = хранилище этого сайта в браузере заполнено. Чтобы не потерять игры, выберите «Ещё» > «Ваше сохранение» > «Экспортировать»
new_release_is_ready = Вышла новая версия. Обновите страницу, чтобы её загрузить
how_to_play = Лента: нажатие меняет цвет кубика и его соседей. Перекрасьте все кубики в один цвет. Сетка: убирайте группы от трёх плиток, пока не очистите поле.
turn_sideways = Поверните телефон горизонтально, чтобы увеличить изображение.
licenses = Лицензии

## The worlds and levels of the Journey

world_basics = Луг
level_basics_1 = Три в ряд
advice_basics_1 = Нажмите средний синий кубик, и все станут одного цвета
level_basics_2 = Моя хата с краю
advice_basics_2 = У крайнего кубика только один сосед. Победить может любой цвет
level_basics_3 = Стучите дважды
advice_basics_3 = Красный сначала станет фиолетовым и только потом синим
level_basics_4 = Слуга двух господ
advice_basics_4 = Средний кубик отстал на два шага. Заденьте его с обеих сторон
level_basics_5 = Один в поле воин
advice_basics_5 = А что, если белая ворона с самого начала была права?
level_basics_6 = В тихом омуте
advice_basics_6 = Средний кубик с виду в порядке. Через три шага он будет таким же
level_basics_7 = Сор из избы
advice_basics_7 = Гоните беспорядок к ближнему краю. Крайний кубик всё уберёт
level_basics_8 = Новая метла
advice_basics_8 = Идите слева и исправляйте каждый неверный кубик через его правого соседа
level_basics_9 = Хвост виляет собакой
advice_basics_9 = У последнего кубика верный цвет. Остальные меняйте по три за раз
level_basics_10 = Старый знакомый
advice_basics_10 = Уравняйте цвета двух кубиков на каждом краю. Остальное вам знакомо

world_ring = Лагуна
level_ring_1 = С чёрного хода
advice_ring_1 = Верёвка делает крайние кубики соседями. Найдите три в ряд
level_ring_2 = По рукам!
advice_ring_2 = Нажатие на один край меняет и другой
level_ring_3 = Сбоку припёка
advice_ring_3 = У кольца нет ни середины, ни краёв. Сосчитайте фиолетовые кубики
level_ring_4 = Концы в воду
advice_ring_4 = Теперь любое нажатие меняет три кубика. Победит только фиолетовый
level_ring_5 = Карусель
advice_ring_5 = Представьте, что кубик 1 – средний. Через три шага он будет таким же
level_ring_6 = Клин клином
advice_ring_6 = Два чужака могут исправить друг друга – в обход, через верёвку
level_ring_7 = С кочки на кочку
advice_ring_7 = Начните с края и нажимайте кубики через один
level_ring_8 = Кривое зеркало
advice_ring_8 = Победит фиолетовый. Исправьте кубик 2, затем ходите зеркально вокруг него
level_ring_9 = Снова по рукам!
advice_ring_9 = Одно нажатие в середине – и получится знакомый узор
level_ring_10 = Земля круглая
advice_ring_10 = Середину оставьте, а неверные цвета гоните от неё в обе стороны

world_locks = Крепость
level_locks_1 = Трон
advice_locks_1 = Кубик под замком нажать нельзя. А нужно ли его вообще менять?
level_locks_2 = Чувство локтя
advice_locks_2 = Замок защищает от нажатий, но не от толчка соседа
level_locks_3 = Ключник
advice_locks_3 = Кубик под замком может изменить только один сосед. С него и начните
level_locks_4 = Близок локоть
advice_locks_4 = Хватило бы одного нажатия, но там замок. Нажимайте крайние кубики
level_locks_5 = Великая стена
advice_locks_5 = До середины стены не дотянуться. Всем придётся принять её цвет
level_locks_6 = Две башни
advice_locks_6 = Оставьте обе башни как есть и двигайтесь от них к середине
level_locks_7 = Дублёр
advice_locks_7 = Хватило бы нажать кубики 3, 4 и 5 по разу. Вместо замка нажимайте крайние
level_locks_8 = Все за одного
advice_locks_8 = Что будет, если нажать все остальные кубики по разу?
level_locks_9 = Одиночная камера
advice_locks_9 = Средний кубик меняется, лишь если нажать его. Победит только синий
level_locks_10 = Две палаты
advice_locks_10 = Сделайте внутреннюю палату фиолетовой, а потом смотрите, что снаружи

world_reach = Каньон
level_reach_1 = Указующий перст
advice_reach_1 = Нажатие меняет сам кубик и всех, на кого он показывает
level_reach_2 = Эхо
advice_reach_2 = Табличка с двойкой действует не на соседа, а на кубик за ним
level_reach_3 = Отшельник
advice_reach_3 = Кубик без рук меняет только себя, так что его легко исправить в конце
level_reach_4 = Вниз по течению
advice_reach_4 = Все руки показывают вправо. Нажмите первый не красный кубик
level_reach_5 = Чёт и нечет
advice_reach_5 = Чётные и нечётные кубики не связаны, а нечётные уже одного цвета
level_reach_6 = Кадриль
advice_reach_6 = Каждое нажатие меняет пару. Разбейте шесть фиолетовых кубиков на пары
level_reach_7 = Спина к спине
advice_reach_7 = На середину никто не показывает. Сохраните её цвет и идите к краям
level_reach_8 = Дымовые сигналы
advice_reach_8 = Обе таблички достают до стены через головы соседей
level_reach_9 = Звезда пустыни
advice_reach_9 = Два нажатия вместе заденут все шесть синих кубиков. Какие два?
level_reach_10 = Рикошет
advice_reach_10 = Победит только синий. Кто дотянется до замков по краям?

world_patterns = Сад
level_patterns_1 = Это ещё цветочки
advice_patterns_1 = Придайте каждому кубику цвет его карточки
level_patterns_2 = Маскарад
advice_patterns_2 = Забудьте о цветах. Считайте, сколько шагов каждому кубику до карточки
level_patterns_3 = Подсолнух
advice_patterns_3 = Карточек нет, зато есть новый цвет: за синим идёт жёлтый, потом красный
level_patterns_4 = Копай глубже
advice_patterns_4 = Средний кубик уже готов, но ему придётся пройти полный круг
level_patterns_5 = Ветер перемен
advice_patterns_5 = Каждому кубику нужен один шаг, и трёх нажатий хватит на все семь
level_patterns_6 = Бабочка
advice_patterns_6 = Сначала прогоните фиолетовый с края, а потом приберите за ним
level_patterns_7 = Шило на мыло
advice_patterns_7 = Красным нужен один шаг, фиолетовым – два. Задевайте фиолетовые дважды
level_patterns_8 = Как дважды два
advice_patterns_8 = Когда цветов четыре, два шага и ещё два ничего не меняют
level_patterns_9 = Пересадка
advice_patterns_9 = Третий кубик с края можно изменить отдельно от остальных
level_patterns_10 = Время вспять
advice_patterns_10 = Когда цветов четыре, шаг назад – то же, что три шага вперёд

world_two_rows = Крыши
level_two_rows_1 = Антенна
advice_two_rows_1 = Нажатие меняет ещё и кубик сверху или снизу: выходит буква Т
level_two_rows_2 = Как влитые
advice_two_rows_2 = Здесь две буквы Т: одна вверх ногами, другая обрезана краем
level_two_rows_3 = Водокачка
advice_two_rows_3 = Там, где две буквы Т перекрываются, кубики меняются дважды
level_two_rows_4 = Застёжка
advice_two_rows_4 = Здесь буквы Т не перекрываются. Начните с кончика фигуры
level_two_rows_5 = Мансарда
advice_two_rows_5 = Одной букве Т нужно одно нажатие, а другой – два
level_two_rows_6 = Пустая комната
advice_two_rows_6 = Три шага не оставляют следа. Ищите между столбами
level_two_rows_7 = И смех и слёзы
advice_two_rows_7 = Когда цветов два, два шага гасят друг друга и остаётся просвет
level_two_rows_8 = Тайная комната
advice_two_rows_8 = Между этими столбами тоже есть комната, если пойти в обход
level_two_rows_9 = По горячим следам
advice_two_rows_9 = В верхнем ряду путаница, но каждое нажатие оставляет ножку внизу
level_two_rows_10 = Да будет свет!
advice_two_rows_10 = Четыре кубика можно оставить как есть

world_sleepers = Снега
level_sleepers_1 = Тихий час
advice_sleepers_1 = Став фиолетовым, кубик засыпает, и нажать его уже нельзя
level_sleepers_2 = Проснись и пой
advice_sleepers_2 = Нажмите на соседа: соня сменит цвет и проснётся
level_sleepers_3 = Ещё не вечер
advice_sleepers_3 = Один кубик нужно нажать дважды. Успейте, пока его не усыпили
level_sleepers_4 = Спим по очереди
advice_sleepers_4 = Здесь спят синие. Среднему нужны два нажатия, а между ними он вздремнёт
level_sleepers_5 = Передай другому
advice_sleepers_5 = Каждый кубик может разбудить того, на кого показывает
level_sleepers_6 = Зимняя спячка
advice_sleepers_6 = Если левая сторона уснёт, будить её будет некому. Не трогайте её
level_sleepers_7 = Утро вечера мудренее
advice_sleepers_7 = Два нужных кубика спят. Сначала смените цвет всех семи на один шаг
level_sleepers_8 = Ещё пять минуточек
advice_sleepers_8 = Кубик 2 нужно нажать трижды. Когда он уснёт, его разбудит кубик 1
level_sleepers_9 = Два будильника
advice_sleepers_9 = Не спят только два кубика. Каждому надо разбудить и пустить в дело двоих
level_sleepers_10 = Деревня, подъём!
advice_sleepers_10 = Дело найдётся каждому кубику, и только потом деревня снова уснёт

world_painters = Ярмарка
level_painters_1 = Аквагрим
advice_painters_1 = Художник красит обоих соседей в свой цвет
level_painters_2 = Ловкость рук
advice_painters_2 = Соседи жонглёра меняются цветами. Соберите синие вместе
level_painters_3 = Горячая картошка
level_painters_4 = Последний штрих
advice_painters_4 = Художник закрасит любой беспорядок рядом, так что пусть ходит последним
level_painters_5 = Рукой подать
advice_painters_5 = Каждый бросок переносит цвет на два места, а всего их в кольце семь
level_painters_6 = Сначала фон
advice_painters_6 = Виден только последний слой краски. Какой цвет ляжет последним?
level_painters_7 = Конвейер
advice_painters_7 = Жонглёры могут подбросить дальние цвета поближе к художнику
level_painters_8 = Не спи, художник!
advice_painters_8 = Художник просыпается уже с новым цветом. Победит синий
level_painters_9 = Шито-крыто
advice_painters_9 = Отгоните каждый неверный цвет на край, а оттуда бросьте к художнику
level_painters_10 = Гвоздь программы
advice_painters_10 = Здесь один фиолетовый и один синий. Сберегите оба на пути к другому краю
