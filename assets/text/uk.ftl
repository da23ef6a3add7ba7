# All that the window says, in Ukrainian. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed with the polite «ви», and buttons are infinitives, nouns or adverbs.
# box: кубик; square: плитка; cell: клітинка; strip: стрічка; grid: сітка; board: поле; move: хід;
# click: клік, натиснути; shift: перемкнути; group: група; clear: очистити, очищення; solution: розв’язок;
# par: норма; run: забіг; deal: розклад; streak: серія; hint: підказка; review: розбір; twist: родзинка;
# score: рахунок; record: рекорд; wave: хвиля; undo: скасувати; redo: повернути; retry: спочатку;
# reset: нове поле; new: нова (стрічка); next: далі; resume: до гри; back: назад; seed: сід;
# sets no record: поза заліком, без рекорду; Daily: Гра дня; Custom: Своя гра; Wide: Обрій

## The language itself

language_name = Українська
first_weekday = 1

## The window's title

game_name = Boxshift
win_screen = Перемога
title_moves = { $moves ->
    [one] { $moves } хід, норма { $par }
    [few] { $moves } ходи, норма { $par }
   *[many] { $moves } ходів, норма { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } хід, розв’язку немає
    [few] { $moves } ходи, розв’язку немає
   *[many] { $moves } ходів, розв’язку немає
    }
title_cleared = { $shape } очищено
title_score = рахунок { $score }
title_run = разом за забіг { $total }
title_dealing = розкладаємо
title_hinted = з підказками
title_stuck = ходів немає
title_wave = хвиля { $waves }
title_overflowed = кінець гри

## Buttons

undo = Скасувати
redo = Повернути
retry = Спочатку
reset = Нове поле
next = Далі
start = Почати
new_run = Новий забіг
hint = Підказка
review = Розбір
menu = Меню
back = Назад
resume = До гри
more = Ще
options = Параметри
records = Рекорди
help = Довідка
full_screen = Повний екран
copy = Копіювати
paste = Вставити
share = Поділитися
exit = Вихід
ok = OK
new_strip = Нова
name_and_key = { $name } ({ $key })
sound_on = Звук увімкнено
sound_off = Звук вимкнено
about_redo = Повернути те, що було скасовано
about_review = Знайти хибний хід на сітці або коротший розв’язок стрічки
about_switch = Перейти до іншої головоломки. Ця на вас зачекає
about_copy = Скопіювати це поле як рядок тексту
about_copy_link = Скопіювати лінк на це поле
about_paste = Вставити поле з буфера обміну. Або перетягніть файл у вікно
about_sound = Увімкнути або вимкнути звук
about_full_screen = Розгорнути гру на весь екран або повернути у вікно
badge_new = Нове
card_line = { $mode }: { $progress }
badge_wins = { $wins ->
    [one] { $wins } гра
    [few] { $wins } гри
   *[many] { $wins } ігор
    }
badge_best = { $waves ->
    [one] { $waves } хвиля
    [few] { $waves } хвилі
   *[many] { $waves } хвиль
    }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Нема чого скасовувати
nothing_to_redo = Нема чого повертати
no_move_yet = Ще не зроблено жодного ходу
not_finished = Це поле ще не завершено
level_not_reached = Спершу дійдіть до цього рівня
day_not_reached = Цей день ще не настав
is_already_won = Це поле вже пройдено
no_result_yet = Спершу завершіть поле дня
review_needs_a_longer_win = Розбір – для перемог із зайвими ходами
tide_has_no_review = У Припливі немає розбору

## Questions before what has a cost

ask_to_review = Відкрити розбір посеред гри?
review_costs_a_run = Це вважається підказкою: поле дасть щонайбільше одну зірку, а забіг не потрапить до рекордів.
review_costs_stars = Це вважається підказкою: поле дасть щонайбільше одну зірку й не потрапить до рекордів.
ask_to_undo_a_wave = Скасувати хвилю?
undo_costs_a_game = Ви вже бачили, що буде далі, тож ця гра не потрапить до рекордів.
undo_costs_playing_on = Ваш результат збережеться, але подальша гра не потрапить до рекордів.
review_anyway = Так, відкрити
undo_anyway = Так, скасувати
retry_anyway = Так, спочатку

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Пробіл
arrow_keys = Стрілки
arrows_or_letters = Стрілки, { $keys }
pad_and_stick = Хрестовина, стік
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Курсор
play_action = Зробити хід
preview_action = Прогноз
hold_shift = Тримати Shift
hold_a_trigger = Тримати LT, RT
box_action = Натиснути кубик
reset_action = Нове поле
switch_action = Стрічка чи Сітка
back_action = Закрити, скасувати
copy_action = Копіювати поле
paste_action = Вставити поле
menu_by_mouse = Правий клік: меню
menu_by_touch = Довгий дотик: меню
menu_by_key = { $key }: меню

## The Strip screen

strip_status = Ходи { $moves }  Норма { $par }
strip_goal = Зробіть усі кубики одного кольору
strip_pattern_goal = Дайте кожному кубику колір його картки
times_clicked = ×{ $clicks }
moves = Ходи
par = Норма
strip_hint = { $clicks ->
    [1] Натисніть позначений кубик – і перемога
    [one] Натисніть позначений кубик: ще { $clicks } хід
    [few] Натисніть позначений кубик: ще { $clicks } ходи
   *[many] Натисніть позначений кубик: ще { $clicks } ходів
    }
hint_is_on_key = Застрягли? { $key } дасть підказку
hint_is_in_the_menu = Застрягли? Підказка – у меню
strip_is_unsolvable = Ця стрічка не має розв’язку
strip_is_spoiled = { $undos ->
    [one] Глухий кут! Скасуйте { $undos } хід
    [few] Глухий кут! Скасуйте { $undos } ходи
   *[many] Глухий кут! Скасуйте { $undos } ходів
    }
strip_is_stuck = { $undos ->
    [one] Нема чого натиснути. Скасуйте { $undos } хід
    [few] Нема чого натиснути. Скасуйте { $undos } ходи
   *[many] Нема чого натиснути. Скасуйте { $undos } ходів
    }
undo_moves = Назад на { $undos }

## The reason for a hint on a strip

because_all_else_spoils = Будь-який інший клік заведе в глухий кут
because_only_it_changes = Лише цей клік може змінити кубик { $at }
because_only_it_matches = Лише цей клік може зрівняти кольори кубиків { $left } і { $right }
because_it_wakes = Цей клік розбудить кубик { $at }, який треба натиснути
because_it_would_sleep = Натисніть цей кубик зараз, бо клік по кубику { $at } його приспить
because_it_loads = { $color ->
    [red] Так маляр отримає потрібну йому червону фарбу
    [purple] Так маляр отримає потрібну йому фіолетову фарбу
    [blue] Так маляр отримає потрібну йому синю фарбу
   *[yellow] Так маляр отримає потрібну йому жовту фарбу
    }
because_it_sweeps = Це перемкне перший зліва не { $color ->
    [red] червоний
    [purple] фіолетовий
    [blue] синій
   *[yellow] жовтий
    } кубик і не зачепить попередніх
because_it_sweeps_to_the_goal = Це перемкне перший зліва кубик без галочки й не зачепить попередніх
because_it_aims_for = { $color ->
    [red] Ставте на червоний: жоден колір не переможе швидше
    [purple] Ставте на фіолетовий: жоден колір не переможе швидше
    [blue] Ставте на синій: жоден колір не переможе швидше
   *[yellow] Ставте на жовтий: жоден колір не переможе швидше
    }

## The twists

ring = Кільце
locks = Замки
hands = Руки
goals = Картки
two_rows = Два ряди
sleepers = Соньки
painters = Малярі
jugglers = Жонглери
about_ring = Кільце: крайні кубики тримають одну мотузку, тож вони сусіди
about_lock = Замок: цей кубик можуть перемкнути лише сусіди
about_reach = Руки вказують, кого перемкне клік. Табличка вказує через один кубик
about_goal = Картки: кожен кубик має набути кольору своєї картки
about_two_colors = Два кольори: друге перемикання скасовує перше
about_four_colors = Чотири кольори: синій стає жовтим, а жовтий – червоним
about_two_rows = Два ряди: клік перемикає ще й кубик згори або знизу
about_sleepers = { $color ->
    [red] Червоні
    [purple] Фіолетові
    [blue] Сині
   *[yellow] Жовті
    } кубики сплять. Їх не натиснути, доки не зміниться колір
about_painters = Маляр фарбує сусідів у свій колір, а сам не змінюється
about_jugglers = Жонглер міняє місцями кольори сусідів, а сам не змінюється

## The Grid screen

grid_goal = Приберіть усі плитки групами по { $least } й більше
level = Рівень { $level }
points = +{ $points }
squares_left = Лишилося { $squares }
run_total = Разом { $total }
mark_near_miss = Лишити { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Чисто
mark_hinted = Із підказкою
grid_par = Норма { $par }
no_par = Без норми
searching = Шукаємо підказку...
search_failed = Пошук підказки не вдався
hint_clears = Цей хід веде до очищення
hint_lost =
    Поле вже не очистити
    Скасуйте { $undos ->
    [one] { $undos } хід
    [few] { $undos } ходи
   *[many] { $undos } ходів
    }
hint_lost_for_good =
    Поле вже не очистити
    Шляху назад не видно
hint_unknown =
    Розв’язку не видно
    Цей хід наче найкращий
hint_lost_in_short = Не очистити: назад на { $undos }
hint_lost_for_good_in_short = Поле вже не очистити
hint_unknown_in_short = Цей хід наче найкращий
hint_wave_fits = Найкращий хід перед хвилею
hint_wave_overflows = Місця вже не звільнити
preview_of_a_move = Після цього ходу
preview_of_a_clear = Цей хід очистить поле
preview_of_no_moves = Груп не залишиться
preview_of_a_wave = Після цього ходу та хвилі
preview_of_an_overflow = Після цього ходу хвиля не вміститься
preview_by_long_press = Затисніть групу, щоб побачити поле без неї
preview_by_shift = Тримайте Shift, щоб бачити поле після ходу
preview_by_trigger = Тримайте курок, щоб бачити поле після ходу
run_sets_no_record = Забіг поза заліком
no_moves_left = Ходів немає
already_stuck = Ходів і не було
lost_figures = Лишилося { $squares } – рахунок { $score }
played_with_hints = Зіграно з підказками
ask_for_review = Розбір ходів
next_board_in = { $shape } через { $seconds } с
results_in = Підсумки через { $seconds } с
dealing = Розкладаємо { $shape }...
strip_dealt_plain = З цими родзинками розкладу немає, тож ось звичайна стрічка
grid_dealt_unchecked = Такого поля з розв’язком не знайшлося, тож очищення не гарантовано
board_copied = Поле скопійовано
deal_copied = Розклад скопійовано
link_copied = Лінк скопійовано
deal_link_copied = Лінк на старт у буфері
board_is_as_left = Це поле вже розпочато, тож ось ваша гра
loaded = Імпорт

## The Win screen

you_win = Перемога!
solved = Пройдено
was_already_won = Це поле вже було пройдено
strip_figures = { $moves ->
    [one] { $moves } хід – норма { $par }
    [few] { $moves } ходи – норма { $par }
   *[many] { $moves } ходів – норма { $par }
    }
cleared_figures = Рахунок { $score } – норма { $par }
cleared_figures_without_par = Рахунок { $score }
no_record_with_hints = Із підказками: без рекорду
seeded_is_not_kept = Задано сід: зірки не в залік
loaded_is_not_kept = Імпорт: зірки не в залік
practice_is_not_kept = Тренування: зірки не в залік
custom_is_not_kept = Своя гра: зірки не в залік
hinted_is_not_kept = Із підказками. Зірки не в залік
new_best_streak = Новий рекорд серії: { $streak }
new_best_score = Новий рекорд!
new_best_run = Рекордний забіг!

## Review

play_from = Грати з ходу { $number }
can_clear = Є шанс
unknown = Невідомо
lost = Програш
review_had_no_clear = Це поле не мало розв’язку
review_no_move_lost_it = Ваші ходи тут ні до чого
review_lost_at = Хід { $lost } став фатальним
review_clear_before = Кращий хід обведено зеленим
review_lost_by = Програно не пізніше ходу { $lost }
review_lost_between = Програно між ходами { $doubt } і { $lost }
review_still_clear = Поле ще можна очистити
review_not_lost = Фатальних ходів не було
review_knows_no_clear = Розв’язку не знайдено
review_clear_until = До ходу { $doubt } розв’язок ще був
review_is_searching = Пошук триває...
review_is_done = Більше з’ясувати не вдалося
review_is_cleared = Ви очистили це поле
review_a_clear = Розв’язок із ходу { $number }
review_par_line = Розв’язок, що задає норму
review_move_of = Хід { $number } із { $moves }
your_line = Ваші
clear_line = Розв’язок
next_move = Наступний хід
playing_on_is_a_hint = Після розбору це вже гра з підказкою
playing_on_costs_the_run = Далі – гра з підказкою, і забіг буде поза заліком
your_clicks = У вас: { $clicks }
shortest_clicks = Мінімум: { $clicks }
first_detour = Перший зайвий хід – { $number }-й
clicks_cancelled = { $clicks ->
    [one] { $clicks } клік по кубику { $at } нічого не дав
    [few] { $clicks } кліки по кубику { $at } нічого не дали
   *[many] { $clicks } кліків по кубику { $at } нічого не дали
    }
color_was_nearer = Ви обрали { $chosen ->
    [red] червоний
    [purple] фіолетовий
    [blue] синій
   *[yellow] жовтий
    }, а { $nearest ->
    [red] червоний
    [purple] фіолетовий
    [blue] синій
   *[yellow] жовтий
    } був ближче
about_comparison = Числа – номери кубиків. Зайве підкреслено
retry_counts_as_a_hint = Ви бачили розв’язок, тож «Спочатку» вважається підказкою

## Options

sound = Звук
on = Так
off = Ні
about_sound_on = Кожна місцина має свою мелодію, а ефекти їй підіграють
about_sound_off = Тиша
effects = Ефекти
music = Музика
about_effects = { $steps ->
    [0] Без ефектів
   *[other] Гучність ефектів: { $steps } із { $most }
    }
about_music = { $steps ->
    [0] Без музики
   *[other] Гучність музики: { $steps } із { $most }
    }
motion = Анімація
full_motion = Повна
less_motion = Немає
about_full_motion = Кубики зиркають і крутяться, плитки лускають, падають і тремтять
about_less_motion = Жодної анімації
palette = Кольори
arcade = Аркадні
high_contrast = Контрастні
about_arcade = Кожен колір має свою фігуру та яскравість
about_high_contrast = Насичені кольори, чорно-білі фігури й темне тло
deals_of_new_runs = Розклад у забігах
normal = Звичайний
expert = Складний
unfiltered = Випадковий
about_normal = Щоб очистити поле, досить думати на хід уперед
about_expert = Очистити можна кожне поле, та здебільшого потрібен добрий план
about_unfiltered = Як пощастить: поле може не мати розв’язку, а норми немає
all_is_saved = Усі зміни зберігаються одразу
language = Мова
about_language = Виберіть мову гри
system_language = Як у системі: { $name }

## Records

overview = Загалом
solved_count = Пройдено
at_par = У нормі
streak = Серія
best_streak = Найдовша серія
stars = Зірки
stars_of = ★{ $stars }/{ $most_stars }
best = Рекорд
clears = Очищено
best_runs = Найкращі забіги
no_runs_yet = Пройдіть забіг без підказок
cleared_count = очищено { $cleared }

## The save

your_save = Ваше збереження
about_your_save = Експорт та імпорт ваших ігор, видалення рекордів
export = Експортувати
about_export = Записати всі ігри й рекорди у файл для іншого пристрою або браузера
import = Імпортувати
about_import = Додати ігри й рекорди з експортованого файлу до ваших
drop_to_import = Для імпорту перетягніть експортований файл у це вікно
imported = Імпортовано. Ігри й рекорди додано до ваших
nothing_to_import = Усе з цього збереження у вас уже є
clear_records = Видалити рекорди
about_clear_records = Обнулити зірки, найкращі результати й серії
ask_to_clear_records = Видалити всі рекорди?
clearing_costs_the_records = Усі зірки, найкращі результати й серії зникнуть назавжди. Розпочаті ігри та відкриті рівні залишаться.
records_cleared = Рекорди видалено

## Help

rules_tab = Правила
twists_tab = Родзинки
mode_tab = Цей режим
keys_tab = Клавіші
gamepad_tab = Геймпад
help_click = Клік перемикає кубик і його сусідів на наступний колір
help_order = Кольори завжди змінюються по колу в такому порядку
help_goal = Зробіть усі кубики одного кольору, байдуже якого
help_pattern = Складіть із кубиків цей візерунок
strip_par = Норма { $par }
help_strip_par = Норма – це найменше число ходів, потрібне для перемоги
help_hints = Перемога з підказками дає одну зірку й не потрапляє до рекордів
help_stars = За кожне поле – до трьох зірок
help_any_win = Будь-яка перемога
help_near_par = До 3 зайвих ходів
help_at_par = У нормі
help_groups = Прибирайте групи по { $least } й більше плиток. Верхні плитки падають
help_columns = Коли стовпець порожніє, ті, що праворуч, зсуваються ліворуч
help_clear = Приберіть усі плитки. Кожного кольору має вистачати на групу
help_score = Великі групи цінніші. За очищення – ще 1000
help_grid_par = Норма – це рахунок за вдале очищення, яке знайшла сама гра
help_near_miss = Лишити до { $squares }
help_a_clear = Очистити поле
help_a_clear_at_par = Ще й набрати норму
waves_tab = Хвилі
help_room = Прибирайте групи по 3 й більше плиток. Порожній стовпець дає місце
help_waves = Хвиля надходить кожні три ходи, а також коли не лишилося груп
help_overflow = Якщо хвиля не вміститься, грі кінець. Час не обмежено
help_weather = Що гірша погода, то дрібніші групи у хвилях
help_fourth_color = Згодом з’являється четвертий колір

## The mode Strip

strip = Стрічка
about_strip = Випадкові стрічки одна за одною. Вкладайтеся в норму, щоб нарощувати серію. А навчитися цього допоможе Подорож.
strip_progress = { $solves ->
    [0] Зробіть сім кубиків одного кольору
   *[other] Пройдено { $solves }, поспіль без зайвих ходів – { $streak }
    }

## The modes Grid and Wide

grid = Сітка
about_grid = Забіг з одинадцяти полів, від 5x5 до 25x25. Коли груп не лишиться, з’явиться наступне поле. Від 13x13 рухайте лупу коліщатком, перетягуванням чи курсором або наводьте на мале поле. Якщо програєте, Розбір покаже, де саме.
grid_is_new = Очищуйте дедалі більші поля
wide = Обрій
about_wide = Забіг із шести триколірних полів, від 21x3 до 56x8. Коли груп не лишиться, з’явиться наступне поле. Звільніть стовпець, і все, що праворуч, присунеться. Якщо програєте, Розбір покаже, де саме.
wide_is_new = Очищуйте поля на всю ширину вікна
wide_level = Обрій { $level }
title_wide = Обрій { $size }
run_progress = { $stars ->
    [one] У грі { $shape }, поки що { $stars } зірка
    [few] У грі { $shape }, поки що { $stars } зірки
   *[many] У грі { $shape }, поки що { $stars } зірок
    }
new_run_of = { $mode }: новий забіг
about_a_whole_run = Почати новий забіг. «Скасувати» поверне поточний
about_a_later_start = Почати з будь-якого досягнутого розміру, але поза заліком забігів
run_over = Кінець забігу
run_done_with_hints = Забіг пройдено
run_done = Забіг пройдено!
run_all_cleared = Усе очищено!
run_figures = Разом { $total } – очищено { $cleared } із { $boards } – { $stars ->
    [one] { $stars } зірка
    [few] { $stars } зірки
   *[many] { $stars } зірок
    }
run_is_outside_the_records = До рекордів іде лише повний забіг із нових розкладів

## The mode Tide

tide = Приплив
about_tide = Одне поле, яке весь час заповнюється справа. Стримайте якомога більше хвиль. Час не обмежено, тож не кваптеся. До рекордів ідуть п’ять найкращих ігор без підказок і скасованих хвиль.
tide_is_new = Стримуйте хвилі якомога довше
tide_in_play = Триває хвиля { $waves }
tide_to_beat = { $waves ->
    [one] Ваш рекорд – { $waves } хвиля
    [few] Ваш рекорд – { $waves } хвилі
   *[many] Ваш рекорд – { $waves } хвиль
    }
waves = { $waves ->
    [one] { $waves } хвиля
    [few] { $waves } хвилі
   *[many] { $waves } хвиль
    }
score = Рахунок { $score }
best_waves = Рекорд { $waves }
no_game_yet = Ще немає
new_game = Нова гра
new_best_tide = Новий рекорд!
first_tide = Ваш перший рекорд
among_the_best = Місце { $place } серед ваших ігор
seeded_sets_no_record = Задано сід: без рекорду
helped_sets_no_record = Із допомогою: без рекорду
game_sets_no_record = Гра поза заліком
no_record = Без рекорду
wave = Хвиля { $waves }
ahead_of_the_best = Рекорд!
wave_in = { $moves ->
    [one] Ще { $moves } хід
    [few] Ще { $moves } ходи
   *[many] Ще { $moves } ходів
    }
keep_free = Для хвилі
weather_at = { $weather } від { $wave }
ripples = Брижі
swell = Баранці
surf = Прибій
storm = Шторм
flood = Потоп
tide_goal = Прибирайте по 3 й більше плиток. Кожні три ходи надходить хвиля
tide_advice = Місце дає лише порожній стовпець, тож цільтеся в нижній ряд
tide_comes_early = Коли груп немає, хвиля надходить одразу
too_full = Тісно! Звільніть { $columns ->
    [one] { $columns } стовпець
    [few] { $columns } стовпці
   *[many] { $columns } стовпців
    } { $moves ->
    [1] цим ходом
    [one] за { $moves } хід
    [few] за { $moves } ходи
   *[many] за { $moves } ходів
    }
overflowed = Затопило! Ви стримали
waves_held_back = { $waves ->
    [one] { $waves } хвилю
    [few] { $waves } хвилі
   *[many] { $waves } хвиль
    }
best_so_far = { $waves ->
    [one] рекорд { $waves } хвиля
    [few] рекорд { $waves } хвилі
   *[many] рекорд { $waves } хвиль
    }
old_best = рекорд був { $waves }

## The mode Daily

daily = Гра дня
about_daily = Три стрічки й сітка на день, однакові для всіх. Зараховується перший результат на кожному полі. Завершіть усі чотири, щоб не перервати серію.
title_daily = Гра дня { $date }
daily_place = Гра дня { $level }/{ $boards }
daily_strip = Стрічка { $level }
practice = Тренування
daily_is_new = Сьогодні чотири нові поля
daily_is_begun = Завершено { $finished } із { $boards }
daily_is_done = Готово ★{ $stars }
days_of_streak = { $days ->
    [one] Серія: { $days } день
    [few] Серія: { $days } дні
   *[many] Серія: { $days } днів
    }
day_can_be_saved = { $finished } із { $boards }. Дограйте сьогодні заради серії
yesterday_can_be_saved = Учорашнє ще зарахується
daily_done = День пройдено
day_not_played = { $date } – не зіграно
day_boards = { $boards ->
    [one] { $date } – { $finished } із { $boards } поля
    [few] { $date } – { $finished } із { $boards } полів
   *[many] { $date } – { $finished } із { $boards } полів
    }
day_stars = { $date } – { $stars } із { $most_stars } зірок
come_back_tomorrow = { $days ->
    [one] Серія: { $days } день. Приходьте завтра!
    [few] Серія: { $days } дні. Приходьте завтра!
   *[many] Серія: { $days } днів. Приходьте завтра!
    }
today_is_waiting = { $days ->
    [one] Серія: { $days } день. Сьогоднішні поля чекають!
    [few] Серія: { $days } дні. Сьогоднішні поля чекають!
   *[many] Серія: { $days } днів. Сьогоднішні поля чекають!
    }
not_in_the_streak = До серії йдуть лише дні, зіграні вчасно
share_day = Boxshift, Гра дня { $date }: { $stars } із { $most_stars } зірок
share_board = { $board }: { $result }
not_played = не зіграно
result_copied = Результат скопійовано. Вставте його будь-де
calendar = Календар
days_in_a_row = { $days ->
    [one] День поспіль
    [few] Дні поспіль
   *[many] Днів поспіль
    }
days_played = Зіграно днів
longest_streak = Рекорд
played = Зіграно
earlier = Раніше
later = Пізніше
month = { $number ->
    [1] Січ
    [2] Лют
    [3] Бер
    [4] Квіт
    [5] Трав
    [6] Черв
    [7] Лип
    [8] Серп
    [9] Вер
    [10] Жовт
    [11] Лист
   *[12] Груд
    }
weekday = { $number ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Нд
    }

## The mode Custom

custom = Своя гра
about_custom = Одне поле на ваш смак: ширина, висота, кольори й найменша група. Рекордів тут немає. Кнопка «Нове поле» дає інший розклад із тими самими налаштуваннями.
custom_is_new = Створіть своє поле
title_custom = Своя гра { $size }
set_up = Налаштувати
width = Ширина
height = Висота
colors = Кольори
least_group = Групи
deals = Розклад
or_more = Від { $squares }
preset_classic = Класика
preset_quick = Бліц
preset_ribbon = Рушник
preset_rainbow = Веселка
preset_giant = Велетень
looking_for_a_fair_deal = Добираємо поле...
no_fair_deal = Таке поле очистити майже неможливо. Спробуйте менше кольорів, групи від 2 або розклад «Випадковий»

## The mode Journey

journey = Подорож
about_journey = Вісімдесят рівнів у восьми світах, і в кожному – своє відкриття. Перемога відмикає наступний рівень, а кінець першого світу – усі інші світи. На мапі можна вибрати будь-який відкритий рівень.
title_journey = Подорож { $level }
journey_progress = Рівень { $level }, { $name }  ★{ $stars }
map = Мапа
levels_won = Пройдено рівнів
level_is_locked = Пройдіть попередній рівень, щоб відкрити цей
world_is_locked = Пройдіть перший світ, щоб відкрити цей
level_in_play = { $moves ->
    [0] { $name } – ви тут
    [one] { $name } – ви тут, зроблено { $moves } хід
    [few] { $name } – ви тут, зроблено { $moves } ходи
   *[many] { $name } – ви тут, зроблено { $moves } ходів
    }
board_is_an_old_one = Це поле ви почали раніше. «Нова» в меню дасть теперішню стрічку рівня
level_can_be_replayed = Були підказки. Переграйте з мапи
worlds_open = На мапі відкрито всі світи!
world_done = Світ «{ $world }» пройдено!
numbered_world = { $number } { $world }
journey_figures = { $stars } із { $most_stars } зірок
the_end = Кінець
play_on = Грати далі
journey_done = Подорож завершено!
journey_end_is_reached = Ось і кінець дороги
levels_are_waiting = { $levels ->
    [one] Чудова гра! На вас іще чекає { $levels } рівень
    [few] Чудова гра! На вас іще чекають { $levels } рівні
   *[many] Чудова гра! На вас іще чекає { $levels } рівнів
    }
journey_is_perfect = Ніде жодного зайвого ходу. Кубики вклоняються!
journey_farewell = { $stars } із { $most_stars } зірок. Дякуємо за гру!

## Parts of the machine

fault = { $part ->
    [saving] Гра не зберігається: { $cause }
    [sound] Немає звуку: { $cause }
   *[gamepad] Немає геймпада: { $cause }
    }
fault_in_short = { $part ->
    [sound] Немає звуку: причина в Параметрах
   *[gamepad] Немає геймпада: причина в Параметрах
    }
works_again = { $part ->
    [saving] Гра знову зберігається
    [sound] Звук знову працює
   *[gamepad] Геймпад знову працює
    }
not_saving = Не збережено
narrow_screen =
    Гра не вміщається на екрані
    Натисніть { $key } або «Повний екран» у меню
sound_is_slow = пристрій ще не відповів
sound_was_lost = пристрій зник; гра намагається під’єднатися знову
gamepad_connected =
    Геймпад під’єднано
    A – хід, Start – меню
gamepad_disconnected = Геймпад від’єднано
cannot_copy = Не вдалося скопіювати: { $cause }
cannot_paste = Не вдалося вставити: { $cause }
cannot_load_file = Не вдалося завантажити файл: { $cause }
cannot_load_text = Не вдалося завантажити текст: { $cause }
cannot_switch_full_screen = Не вдалося перемкнути режим екрана: { $cause }
cannot_export = Не вдалося експортувати: { $cause }
cannot_open_link = Не вдалося відкрити лінк: { $cause }
clipboard_is_empty = буфер обміну порожній або не містить тексту, схожого на поле
not_a_plain_file = це не звичайний файл
system_error = { $kind ->
    [not_found] Немає такого файлу чи теки
    [denied] Відмовлено в доступі
    [full] На пристрої бракує місця
    [read_only] Файлова система лише для читання
   *[other] { $words }
    }

## Saving

another_copy_runs = Уже запущено іншу копію, тож у цій буде окрема гра
no_home_folder = немає домашньої теки; укажіть теку через --data-dir
no_free_save = усі файли збереження ({ $most }) зайняті або не читаються
save_was_taken = файл зайняла інша копія гри
save_must_stay = наявний файл не можна змінювати
write_failed = { $error } (під час запису { $path })
save_is_unreadable = Файл { $file } залишено без змін, бо його не вдалося прочитати: { $error }.
save_is_newer = Файл { $file } залишено без змін, бо він із новішої версії Boxshift (формат { $format }).
save_is_unmovable = Файл { $file } залишено без змін, бо він пошкоджений і його не вдалося перемістити: { $error }.
save_was_kept_aside = Файл { $file } відкладено як { $aside }, бо він пошкоджений: { $damage }.
save_was_left_in_place = Файл { $file } не можна використати, бо він пошкоджений: { $damage }.
spare_is_used = Узято останнє ціле збереження.
no_spare = Цілого збереження не знайдено.
game_is_recovered = Цю гру відновлено з останнього цілого збереження, а решта не постраждала.
game_is_lost = Цю гру втрачено, але решта не постраждала.
exported = Експортовано у { $file }
imported_in_part = Імпортовано все, крім пошкодженого: { $damage }
import_is_newer = це збереження з новішої версії Boxshift (формат { $format })
import_is_damaged = це збереження пошкоджене: { $damage }
import_is_too_large = даних понад { $mebibytes } МіБ, для збереження це забагато
import_is_no_save = це не збереження Boxshift
damaged_game = у грі режиму «{ $mode }», збереженій як "{ $name }", { $damage }
damaged_move = розклад { $deal } містить недозволений хід: { $error }
damaged_value = гра не могла зберегти таке значення "{ $key }"
damaged_line = розв’язок розкладу не очищує поля
damaged_position = поточна позиція лежить поза історією ходів

## Moves that are not allowed

not_a_box = хід на цій стрічці – це номер кубика від 1 до { $boxes }
box_is_locked = цей кубик замкнено
box_is_asleep = цей кубик спить, доки сусід не змінить його колір
not_a_cell = хід на сітці – це літера стовпця й номер ряду, наприклад a1
cell_is_outside = ця клітинка поза полем
cell_is_empty = ця клітинка порожня
board_has_overflowed = поле переповнене, тож гру закінчено
group_is_too_small = { $needs ->
    [one] у групі має бути щонайменше { $needs } плитка, а тут { $has }
    [few] у групі має бути щонайменше { $needs } плитки, а тут { $has }
   *[many] у групі має бути щонайменше { $needs } плиток, а тут { $has }
    }

## Boards that cannot be read

line_and_column = рядок { $line }, позиція { $column }
read_at = { $place }: { $error }
read_too_long = даних понад 64 КіБ, для поля це забагато
read_empty = дані порожні: немає жодної клітинки
read_workbook = це книга таблиць або інший zip-файл, а не текст; збережіть аркуш як CSV
read_other_puzzle = це поле з іншої головоломки
read_unknown_prefix = «{ $prefix }:» не є типом поля; укажіть strip:, grid: або classic:
read_several_boards = тут починається друге поле, а всього їх { $count }; подавайте їх по одному або розв’яжіть усі через boxshift solve
read_text_beside_row = «{ $found }» – це ряд зі стороннім текстом; поставте # перед цим текстом або перед усім рядком, якщо це не ряд
read_list_of_cells = заголовок «{ $found }» вказує на список клітинок; запишіть кожен ряд поля окремим рядком, без цього заголовка
read_not_a_cell = «{ $found }» – не клітинка; позначте кожен колір однією цифрою або кожен однією літерою, а порожню клітинку – крапкою
read_word = «{ $found }» сприйнято як слово; якщо його літери – це кольори, поставте перед ним strip: або grid:
read_error_value = «{ $found }» – це код помилки з таблиці, а не колір
read_color_out_of_range = колір { $found } поза межами; на цьому полі можливі кольори від 0 до { $highest }
read_too_many_letters = різних літер тут { $found }, а стільки кольорів це поле мати не може; якщо якийсь рядок – назва, поставте перед ним #
read_strip_length = стрічка – це один ряд із 7 кубиків або два по 14, а в цьому ряду їх { $found }
read_strip_rows = стрічка має щонайбільше два ряди, а тут починається третій
read_empty_box = у стрічці не буває порожніх місць
read_twist_on_grid = родзинки бувають лише в стрічки
read_ragged = ряди нерівні: довжина ряду { $row } – { $found }, а ряду 1 – { $expected }
read_size = розмір поля – { $width }x{ $height }; ширина має бути від 1 до { $widest }, а висота – від 1 до { $highest }
read_wrong_size = тут указано розмір, але ряди утворюють { $width }x{ $height }
read_above_hole = плитка в клітинці { $cell } висить над порожнечею
read_empty_column = стовпець { $column } порожній, але праворуч від нього є плитки
read_json = тут JSON або список пошкоджено чи обірвано
read_json_shape = JSON має бути списком рядів або об’єктом із ключем "board"
read_seed_form = ідентифікатор Same Game із «#» містить лише сід; дайте варіант із «:» (Game > Specific у Puzzles)
read_cell_count = указано розмір { $width }x{ $height }, але поле має { $found ->
    [one] { $found } клітинку
    [few] { $found } клітинки
   *[many] { $found } клітинок
    }
read_id_colors = цей ідентифікатор Same Game має { $found ->
    [one] { $found } колір
    [few] { $found } кольори
   *[many] { $found } кольорів
    }, а Boxshift підтримує щонайбільше 6
read_no_same_game = у цьому посиланні чи збереженні немає поля Same Game
twist_is_unknown = родзинка «{ $name }» невідома; є такі: ring, colors, locked, reach, goal і sleep
twist_is_repeated = родзинку «{ $name }» указано двічі
twist_takes_no_value = родзинка «{ $name }» не приймає значення
twist_takes_colors = родзинка «{ $name }» приймає 2, 3 або 4, наприклад +colors=4
twist_takes_boxes = родзинка «{ $name }» приймає номери кубиків від 1 до { $boxes }, наприклад +locked=2,5
twist_takes_letters = родзинка «{ $name }» приймає сім літер із набору b, l, r, s, f, p та x, наприклад +reach=bblrsfb
twist_needs_one_row = родзинка «{ $name }» придатна лише для стрічки з одного ряду
twist_takes_a_pattern = родзинка «{ $name }» приймає колір від 0 до { $highest } для кожного з { $boxes } кубиків, ряд за рядом
twist_takes_a_color = родзинка «{ $name }» приймає один колір від 0 до { $highest }, наприклад +sleep=1
juggler_needs_two = кубик { $at } – жонглер (x), і йому потрібні два сусіди; заберіть його з краю або додайте +ring

## Notes on how a board was read

note = Примітка: { $note }
more_notes = { $count ->
    [one] Є ще { $count } примітка. Усі їх виводить boxshift replay.
    [few] Є ще { $count } примітки. Усі їх виводить boxshift replay.
   *[many] Є ще { $count } приміток. Усі їх виводить boxshift replay.
    }
note_line_left_out = рядок { $line } пропущено: «{ $quote }»
note_row_labels_left_out = перший стовпець пропущено як назви рядів, починаючи з «{ $quote }» у рядку { $line }
note_groups_of_three = прочитано з групами від 3; для пар додайте на початку classic: або вкажіть --group 2
note_zero_is_a_color = 0 прочитано як колір; якщо це порожня клітинка, пишіть крапку або вкажіть --empty 0
note_maybe_heading = рядок { $line } прочитано як плитки; якщо це назва, заголовок чи розмір поля, вилучіть його
note_maybe_row_numbers = перший стовпець прочитано як плитки; якщо це номери рядів, вилучіть його
note_maybe_two_boards = прочитано як одне поле; якщо з рядка { $line } починається друге, подайте їх окремо
note_one_row = список прочитано як один ряд; якщо рядів кілька, укажіть "width" поруч із "board"
note_option_not_used = як читати поле, визначає його префікс, а не --group чи --empty
note_other_scoring = група з n плиток дає тут (n-2)^2, а не (n-1)^2, як вимагає s1 в ідентифікаторі
note_moves_left_out = це початковий розклад збереженої гри, без її ходів

## In a browser

seed_is_no_number = сід має бути цілим числом, наприклад ?seed=7
browser_refuses = браузер цього не дозволяє
storage_is_blocked = браузер блокує сховище цього сайту. Щоб не втратити ігри, виберіть «Ще» > «Ваше збереження» > «Експортувати»
storage_is_full = сховище цього сайту в браузері заповнене. Щоб не втратити ігри, виберіть «Ще» > «Ваше збереження» > «Експортувати»
new_release_is_ready = Є нова версія. Оновіть сторінку, щоб її отримати
how_to_play = Стрічка: клік перемикає колір кубика та його сусідів. Зробіть усі кубики одного кольору. Сітка: приберіть усі плитки групами по три й більше.
turn_sideways = Поверніть телефон горизонтально, щоб збільшити зображення.
licenses = Ліцензії

## The worlds and levels of the Journey

world_basics = Левада
level_basics_1 = Три в ряд
advice_basics_1 = Натисніть середній із синіх кубиків, і всі стануть одного кольору
level_basics_2 = Моя хата скраю
advice_basics_2 = Крайній кубик має лише одного сусіда. Перемогти може будь-який колір
level_basics_3 = Тук-тук
advice_basics_3 = Червоний стає фіолетовим, і лише потім – синім
level_basics_4 = Слуга двох панів
advice_basics_4 = Середній кубик відстає на два кроки. Нехай його зачеплять два кліки
level_basics_5 = Біла ворона
advice_basics_5 = А що, як саме той, хто не схожий на інших, і має рацію?
level_basics_6 = У тихому болоті
advice_basics_6 = Із середнім кубиком наче все гаразд. Три перемикання цього не змінять
level_basics_7 = Сміття з хати
advice_basics_7 = Насмітіть у бік ближчого краю, а крайній кубик усе прибере
level_basics_8 = Нова мітла
advice_basics_8 = Ідіть зліва й виправляйте кожен хибний кубик кліком по сусідові справа
level_basics_9 = Останнє слово
advice_basics_9 = Останній кубик має потрібний колір. Решту перемикайте по три
level_basics_10 = Старий знайомий
advice_basics_10 = Зрівняйте кольори двох кубиків на кожному краю. Решту ви вже бачили

world_ring = Лагуна
level_ring_1 = Світ тісний
advice_ring_1 = Мотузка робить крайні кубики сусідами. Знайдіть три поспіль
level_ring_2 = Дай п’ять!
advice_ring_2 = Клік на одному краю перемикає й інший
level_ring_3 = Ні кінця, ні краю
advice_ring_3 = У кільця немає ні середини, ні країв. Полічіть фіолетові кубики
level_ring_4 = Кінці у воду
advice_ring_4 = Тепер жоден клік не перемикає лише два кубики. Переможе тільки фіолетовий
level_ring_5 = Як не крути
advice_ring_5 = Уявіть, що кубик 1 – середній. Після трьох перемикань він буде той самий
level_ring_6 = Два чоботи – пара
advice_ring_6 = Два чужинці можуть виправити один одного в обхід, через мотузку
level_ring_7 = З каменя на камінь
advice_ring_7 = Почніть із краю та ступайте на кожен другий кубик
level_ring_8 = Криве дзеркало
advice_ring_8 = Переможе фіолетовий. Виправте кубик 2, а далі дійте однаково обабіч нього
level_ring_9 = Дай десять!
advice_ring_9 = Один клік посередині – і вийде знайомий візерунок
level_ring_10 = Стрінемося за рогом
advice_ring_10 = Не змінюйте середину, а хибні кольори відганяйте в обидва боки

world_locks = Фортеця
level_locks_1 = Його величність
advice_locks_1 = Замкнений кубик не натиснути. А чи треба його взагалі змінювати?
level_locks_2 = Ліктем у бік
advice_locks_2 = Замок рятує від кліків, але не від сусідського штурхана
level_locks_3 = Ключник
advice_locks_3 = Замкнений кубик може перемкнути лише один сусід. З нього й почніть
level_locks_4 = Бачить кіт сало
advice_locks_4 = Вистачило б одного кліку, та заважає замок. Візьміться за краї
level_locks_5 = Як горохом об стіну
advice_locks_5 = До середини муру не дістане жоден клік. Усі мають набути її кольору
level_locks_6 = Вежі на варті
advice_locks_6 = Залиште обидві вежі як є й рухайтеся від них до середини
level_locks_7 = Дублер
advice_locks_7 = Треба по разу натиснути кубики 3, 4 і 5. Замкнений нехай замінять краї
level_locks_8 = Усі за одного
advice_locks_8 = Що буде, коли натиснути по разу всі інші кубики?
level_locks_9 = Сам собі пан
advice_locks_9 = Середній кубик зміниться лише від кліку по ньому, а переможе тільки синій
level_locks_10 = Дві світлиці
advice_locks_10 = Спершу зробіть фіолетовою внутрішню кімнату, а тоді погляньте на решту

world_reach = Каньйон
level_reach_1 = Дороговказ
advice_reach_1 = Клік перемикає сам кубик і всі кубики, на які він вказує
level_reach_2 = Відлуння
advice_reach_2 = Табличка з двійкою оминає сусіда й дістає до наступного кубика
level_reach_3 = Відлюдник
advice_reach_3 = Кубик без рук перемикає лише себе, тож його легко виправити наостанок
level_reach_4 = За течією
advice_reach_4 = Усі руки вказують праворуч. Натисніть перший не червоний кубик
level_reach_5 = Чіт чи лишка
advice_reach_5 = Парні й непарні кубики не зачіпають одні одних, а непарні вже однакові
level_reach_6 = Кожному по парі
advice_reach_6 = Кожен клік перемикає пару. Розбийте шість фіолетових кубиків на пари
level_reach_7 = Спина до спини
advice_reach_7 = На середній ніхто не вказує. Збережіть його колір і рухайтеся до країв
level_reach_8 = Димова пошта
advice_reach_8 = Дві таблички дістають через голови сусідів аж до муру
level_reach_9 = Зірка шерифа
advice_reach_9 = Два кліки разом дістають до всіх шести синіх кубиків. Які саме?
level_reach_10 = Рикошет
advice_reach_10 = Перемогти може лише синій. Хто дістане до замкнених країв?

world_patterns = Садок
level_patterns_1 = Перший цвіт
advice_patterns_1 = Дайте кожному кубику колір його картки
level_patterns_2 = Не вір очам
advice_patterns_2 = Не зважайте на кольори. Полічіть, скільки кроків кожному до його картки
level_patterns_3 = Соняшник
advice_patterns_3 = Карток тут немає, зате є новий колір: синій стає жовтим, а тоді червоним
level_patterns_4 = Перекопати грядку
advice_patterns_4 = Середній кубик уже правильний, але йому доведеться пройти повне коло
level_patterns_5 = Повій, вітре
advice_patterns_5 = Кожен кубик треба перемкнути раз, а три кліки можуть охопити всі сім
level_patterns_6 = Метелик
advice_patterns_6 = Спершу зженіть фіолетовий із краю, а тоді приберіть за ним
level_patterns_7 = Смуга за смугою
advice_patterns_7 = Червоним треба один крок, а фіолетовим – два. Зачепіть фіолетові двічі
level_patterns_8 = Двічі по два
advice_patterns_8 = Коли кольорів чотири, два перемикання і ще два нічого не змінюють
level_patterns_9 = Розсада
advice_patterns_9 = Третій від краю кубик можна змінити окремо від інших
level_patterns_10 = Назад у весну
advice_patterns_10 = Коли кольорів чотири, крок назад – те саме, що три кроки вперед

world_two_rows = Дахи
level_two_rows_1 = Антена
advice_two_rows_1 = Клік перемикає ще й кубик згори або знизу: виходить літера Т
level_two_rows_2 = Як улите
advice_two_rows_2 = Тут уміщаються дві літери Т: одна догори дриґом, друга обрізана краєм
level_two_rows_3 = Водогінна вежа
advice_two_rows_3 = Там, де дві літери Т накладаються, кубики перемикаються двічі
level_two_rows_4 = Блискавка
advice_two_rows_4 = Тут літери Т ніде не накладаються. Почніть із кінчика
level_two_rows_5 = Мансарда
advice_two_rows_5 = Одній літері Т потрібен один клік, а другій – два
level_two_rows_6 = І слід прохолов
advice_two_rows_6 = Три перемикання не лишають сліду. Пошукайте між стовпами
level_two_rows_7 = І сміх, і сльози
advice_two_rows_7 = Коли кольорів два, два перемикання гасять одне одного й лишають прогалину
level_two_rows_8 = Чорний хід
advice_two_rows_8 = Між цими стовпами теж є кімната, якщо піти в обхід
level_two_rows_9 = По гарячих слідах
advice_two_rows_9 = У верхньому ряду плутанина, але кожен клік лишає внизу ніжку від Т
level_two_rows_10 = Світає
advice_two_rows_10 = Чотири кубики можуть лишитися як є

world_sleepers = Сніги
level_sleepers_1 = Ходить сон коло вікон
advice_sleepers_1 = Ставши фіолетовим, кубик засинає, і його вже не натиснути
level_sleepers_2 = Підйом!
advice_sleepers_2 = Клік по сусідові змінює колір соньки, і той прокидається
level_sleepers_3 = Ще не час спати
advice_sleepers_3 = Одному кубику потрібні два кліки. Зробіть їх, доки його не приспали
level_sleepers_4 = Тиха година
advice_sleepers_4 = Тут сплять сині. Середньому потрібні два кліки, а між ними він подрімає
level_sleepers_5 = Передай далі
advice_sleepers_5 = Кожен кубик може розбудити того, на кого вказує
level_sleepers_6 = Не буди лиха
advice_sleepers_6 = Якщо лівий бік засне, його вже ніхто не розбудить. Не чіпайте його
level_sleepers_7 = Новий день
advice_sleepers_7 = Обидва потрібні кубики сплять. Спершу перемкніть кожен кубик по разу
level_sleepers_8 = Ще п’ять хвилинок
advice_sleepers_8 = Кубику 2 потрібні три кліки. Коли він засне, його розбудить кубик 1
level_sleepers_9 = Хто рано встає
advice_sleepers_9 = Не сплять лише двоє. Кожен має розбудити двох соньок і дати їм роботу
level_sleepers_10 = Треті півні
advice_sleepers_10 = Кожен кубик має зробити своє, перш ніж село знову засне

world_painters = Ярмарок
level_painters_1 = Аквагрим
advice_painters_1 = Маляр фарбує обох сусідів у свій колір
level_painters_2 = Шило на швайку
advice_painters_2 = Сусіди жонглера міняються кольорами. Зберіть сині докупи
level_painters_3 = Гаряча картопля
level_painters_4 = Останній штрих
advice_painters_4 = Маляр зафарбує будь-який безлад поруч, тож нехай ходить останнім
level_painters_5 = Близько, та слизько
advice_painters_5 = Кожен кидок переносить колір на два місця, а в кільці їх сім
level_painters_6 = Спершу тло
advice_painters_6 = Видно лише верхній шар фарби. Який колір класти останнім?
level_painters_7 = Конвеєр
advice_painters_7 = Жонглери можуть підкинути далекі кольори ближче до маляра
level_painters_8 = Муза не дрімає
advice_painters_8 = Маляр прокидається вже з новим кольором. Переможе синій
level_painters_9 = Під килим
advice_painters_9 = Відсуньте кожен хибний колір на край, а тоді перекиньте до маляра
level_painters_10 = Кінець діло хвалить
advice_painters_10 = Фіолетовий тут один, і синій один. Збережіть обидва дорогою на інший бік
