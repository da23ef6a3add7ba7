# All that the window says, in Brazilian Portuguese. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as "você". The plural case [one] also covers 0, so a count that can be 0 has a [0].
# box: caixa; square: bloco; strip: faixa; grid: grade; board: tabuleiro; level: fase; move: jogada;
# click: clique; shift: mudar, mudança; group: grupo; clear: limpar (a way to clear: solução);
# par: meta ("par" means even, and a pair); run: série; streak: sequência; deal: sorteio; hint: dica;
# review: análise; twist: variação; record: recorde; score: pontos; wave: onda; card: carta;
# undo: desfazer; redo: refazer; retry: recomeçar; reset: novo (on a strip: nova); game: partida.
# The modes are Faixa, Jornada, Grade, Panorama, Maré, Diário and Livre. A cleared board counts as a vitória.

## The language itself

language_name = Português
first_weekday = 7

## The window's title.

game_name = Boxshift
win_screen = Vitória
title_moves = { $moves ->
    [0] { $moves } jogadas, meta { $par }
    [one] { $moves } jogada, meta { $par }
   *[other] { $moves } jogadas, meta { $par }
    }
title_unsolvable = { $moves ->
    [0] { $moves } jogadas, sem solução
    [one] { $moves } jogada, sem solução
   *[other] { $moves } jogadas, sem solução
    }
title_cleared = { $shape } limpo
title_score = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
    }
title_run = total da série: { $total }
title_dealing = sorteando
title_hinted = com dicas
title_stuck = sem jogadas
title_wave = onda { $waves }
title_overflowed = fim de jogo

## Buttons

undo = Desfazer
redo = Refazer
retry = Recomeçar
reset = Novo
next = Avançar
start = Iniciar
new_run = Nova série
hint = Dica
review = Análise
menu = Menu
back = Voltar
resume = Continuar
more = Mais
options = Opções
records = Recordes
help = Ajuda
full_screen = Tela cheia
copy = Copiar
paste = Colar
share = Compartilhar
exit = Sair
ok = OK
new_strip = Nova
name_and_key = { $name } ({ $key })
sound_on = Som ligado
sound_off = Som desligado
about_redo = Refaça o que foi desfeito
about_review = Veja onde errou na grade ou como vencer a faixa com menos cliques
about_switch = Jogue o outro quebra-cabeça. Este fica à sua espera
about_copy = Copie este tabuleiro como uma linha de texto
about_copy_link = Copie um link para este tabuleiro
about_paste = Cole um tabuleiro copiado ou arraste um arquivo até a janela
about_sound = Ligue ou desligue o som
about_full_screen = Jogue em tela cheia ou volte para a janela
badge_new = Novo
card_line = { $mode }: { $progress }
badge_wins = Total { $wins }
badge_best = { $waves ->
    [0] { $waves } ondas
    [one] { $waves } onda
   *[other] { $waves } ondas
    }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Nada para desfazer
nothing_to_redo = Nada para refazer
no_move_yet = Você ainda não jogou
not_finished = Termine o tabuleiro antes
level_not_reached = Chegue a esta fase primeiro
day_not_reached = Esse dia ainda não chegou
is_already_won = Você já venceu este tabuleiro
no_result_yet = Termine antes um tabuleiro do dia
review_needs_a_longer_win = A Análise é para faixas vencidas fora da meta
tide_has_no_review = A Maré não tem Análise

## Questions before what has a cost

ask_to_review = Analisar antes de terminar?
review_costs_a_run = Isso conta como dica: o tabuleiro dá no máximo uma estrela e a série não vale recorde.
review_costs_stars = Isso conta como dica: o tabuleiro dá no máximo uma estrela e não vale recorde.
ask_to_undo_a_wave = Voltar para antes da onda?
undo_costs_a_game = Você já viu o que vem depois, então esta partida não valerá recorde.
undo_costs_playing_on = Seu resultado está garantido, mas o que você jogar depois não valerá recorde.
review_anyway = Analisar mesmo assim
undo_anyway = Desfazer mesmo assim
retry_anyway = Recomeçar mesmo assim

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Espaço
arrow_keys = Setas
arrows_or_letters = Setas ou { $keys }
pad_and_stick = D-pad, analógico
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Mover
play_action = Jogar
preview_action = Prévia
hold_shift = Segure Shift
hold_a_trigger = Segure LT, RT
box_action = Clicar na caixa
reset_action = Novo sorteio
switch_action = Faixa ou Grade
back_action = Fechar, desfazer
copy_action = Copiar tabuleiro
paste_action = Colar tabuleiro
menu_by_mouse = Botão direito: menu
menu_by_touch = Toque longo: menu
menu_by_key = { $key }: menu

## The Strip screen

strip_status = Jogadas { $moves }  Meta { $par }
strip_goal = Deixe as caixas de uma só cor
strip_pattern_goal = Dê a cada caixa a cor da sua carta
times_clicked = ×{ $clicks }
moves = Jogadas
par = Meta
strip_hint = { $clicks ->
    [1] Clique na caixa marcada e vença
   *[other] Clique na caixa marcada: faltam { $clicks }
    }
hint_is_on_key = Travou? Aperte { $key } para uma dica
hint_is_in_the_menu = Travou? Peça uma dica no menu
strip_is_unsolvable = Esta faixa não tem solução
strip_is_spoiled = { $undos ->
    [one] Ops! Não dá mais para vencer. Desfaça { $undos } jogada
   *[other] Ops! Não dá mais para vencer. Desfaça { $undos } jogadas
    }
strip_is_stuck = { $undos ->
    [one] Não há onde clicar. Desfaça { $undos } jogada
   *[other] Não há onde clicar. Desfaça { $undos } jogadas
    }
undo_moves = Desfaça { $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Qualquer outro clique deixaria a faixa sem solução
because_only_it_changes = Só este clique pode mudar a caixa { $at }
because_only_it_matches = Só este clique pode igualar as caixas { $left } e { $right }
because_it_wakes = Isso acorda a caixa { $at }, em que você precisa clicar
because_it_would_sleep = Clique nela agora: um clique na caixa { $at } a faria dormir
because_it_loads = Isso dá a uma pintora o { $color ->
    [red] vermelho
    [purple] roxo
    [blue] azul
   *[yellow] amarelo
    } de que ela precisa
because_it_sweeps = Muda a primeira caixa que não é { $color ->
    [red] vermelha
    [purple] roxa
    [blue] azul
   *[yellow] amarela
    }, sem mexer nas da esquerda
because_it_sweeps_to_the_goal = Muda a primeira caixa sem a cor da carta, sem mexer nas da esquerda
because_it_aims_for = Aposte no { $color ->
    [red] vermelho
    [purple] roxo
    [blue] azul
   *[yellow] amarelo
    }: nenhuma cor vence com menos cliques

## The twists

ring = Anel
locks = Trancas
hands = Mãos
goals = Cartas
two_rows = 2 linhas
sleepers = Sono
painters = Pintoras
jugglers = Malabaristas
about_ring = Anel: as duas pontas seguram a mesma corda e são vizinhas
about_lock = Tranca: só as vizinhas podem mudar essa caixa
about_reach = As mãos apontam o que o clique muda. A placa pula uma caixa
about_goal = Cartas: cada caixa deve ficar com a cor da sua carta
about_two_colors = Duas cores: a segunda mudança anula a primeira
about_four_colors = Quatro cores: azul vira amarelo, e amarelo vira vermelho
about_two_rows = Duas linhas: o clique também muda a caixa de cima ou de baixo
about_sleepers = Toda caixa { $color ->
    [red] vermelha
    [purple] roxa
    [blue] azul
   *[yellow] amarela
    } dorme e não aceita cliques até mudar de cor
about_painters = A pintora mantém a própria cor e a passa para as vizinhas
about_jugglers = A malabarista não muda, e suas duas vizinhas trocam de cor entre si

## The Grid screen

grid_goal = Remova grupos de { $least } ou mais até limpar o tabuleiro
level = Fase { $level }
points = +{ $points }
squares_left = { $squares ->
    [0] Restam { $squares }
    [one] Resta { $squares }
   *[other] Restam { $squares }
    }
run_total = Série { $total }
mark_near_miss = Deixe { $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Limpe
mark_hinted = Usou dica
grid_par = Meta { $par }
no_par = Sem meta
searching = Buscando uma dica...
search_failed = A busca por uma dica falhou
hint_clears = Esta jogada leva à solução
hint_lost =
    Não há mais solução
    { $undos ->
        [one] Desfaça { $undos } jogada
       *[other] Desfaça { $undos } jogadas
    }
hint_lost_for_good =
    Não há mais solução
    Sem volta conhecida
hint_unknown =
    Sem solução à vista
    Esta parece a melhor
hint_lost_in_short = Sem solução: desfaça { $undos }
hint_lost_for_good_in_short = Não há mais solução
hint_unknown_in_short = Solução incerta. Tente esta
hint_wave_fits = Melhor jogada para esta onda
hint_wave_overflows = Não dá para abrir espaço a tempo
preview_of_a_move = Após esta jogada
preview_of_a_clear = Esta jogada limpa tudo
preview_of_no_moves = Esta jogada não deixa grupos
preview_of_a_wave = Após esta jogada e a onda
preview_of_an_overflow = Após esta jogada, a onda não cabe
preview_by_long_press = Segure um grupo para ver como fica sem ele
preview_by_shift = Segure Shift para ver a prévia da jogada
preview_by_trigger = Segure um gatilho para ver a prévia da jogada
run_sets_no_record = Série sem recorde
no_moves_left = Sem jogadas
already_stuck = Já sem jogadas
lost_figures = { $squares ->
    [one] Resta { $squares }
   *[other] Restam { $squares }
    } - { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
    }
played_with_hints = Jogado com dicas
ask_for_review = Ver análise
next_board_in = { $shape } começa em { $seconds }
results_in = Resultado em { $seconds }
dealing = Sorteando { $shape }...
strip_dealt_plain = Não há sorteio com essas variações, então esta faixa é comum
grid_dealt_unchecked = Não saiu um tabuleiro justo desse tipo: este pode não ter solução
board_copied = Tabuleiro copiado
deal_copied = Tabuleiro inicial copiado
link_copied = Link copiado
deal_link_copied = Link do início copiado
board_is_as_left = Você já começou este tabuleiro: aqui está sua partida
loaded = Importado

## The Win screen

you_win = Vitória!
solved = Resolvido
was_already_won = Este tabuleiro já veio resolvido
strip_figures = { $moves ->
    [0] { $moves } jogadas - meta { $par }
    [one] { $moves } jogada - meta { $par }
   *[other] { $moves } jogadas - meta { $par }
    }
cleared_figures = { $score } pontos - meta { $par }
cleared_figures_without_par = { $score } pontos
no_record_with_hints = Com dicas: não vale recorde
seeded_is_not_kept = Com semente: não vale estrelas
loaded_is_not_kept = Importado: não vale estrelas
practice_is_not_kept = Treino: não vale estrelas
custom_is_not_kept = Modo Livre: não vale estrelas
hinted_is_not_kept = Com dicas. Não vale estrelas
new_best_streak = Recorde de sequência na meta: { $streak }
new_best_score = Novo recorde de pontos!
new_best_run = Novo recorde de série!

## Review

play_from = Retomar da { $number }ª
can_clear = Tem solução
unknown = Incerto
lost = Perdido
review_had_no_clear = Já veio sem solução
review_no_move_lost_it = A culpa não foi sua
review_lost_at = O erro foi na jogada { $lost }
review_clear_before = Contorno verde: uma jogada melhor
review_lost_by = Erro na jogada { $lost } ou antes
review_lost_between = Erro entre as jogadas { $doubt } e { $lost }
review_still_clear = Ainda dá para limpar
review_not_lost = Nenhum erro fatal até aqui
review_knows_no_clear = Sem solução conhecida
review_clear_until = Havia solução antes da jogada { $doubt }
review_is_searching = Ainda buscando...
review_is_done = A busca não revela mais nada
review_is_cleared = Você limpou o tabuleiro
review_a_clear = Solução a partir da jogada { $number }
review_par_line = A solução que define a meta
review_move_of = Jogada { $number } de { $moves }
your_line = Você
clear_line = Solução
next_move = Próxima jogada
playing_on_is_a_hint = Você teve ajuda: continuar conta como dica
playing_on_costs_the_run = Continuar conta como dica, e a série não vale recorde
your_clicks = Você: { $clicks }
shortest_clicks = Mínimo: { $clicks }
first_detour = Seu primeiro desvio foi na jogada { $number }
clicks_cancelled = { $clicks } cliques na caixa { $at } se anularam
color_was_nearer = Você escolheu { $chosen ->
    [red] vermelho
    [purple] roxo
    [blue] azul
   *[yellow] amarelo
    }; { $nearest ->
    [red] vermelho
    [purple] roxo
    [blue] azul
   *[yellow] amarelo
    } era melhor
about_comparison = Cada número é uma caixa. Desvios sublinhados
retry_counts_as_a_hint = Você viu uma solução, então Recomeçar agora conta como dica

## Options

sound = Som
on = Sim
off = Não
about_sound_on = Cada lugar tem sua melodia, e os efeitos acompanham
about_sound_off = Silêncio
effects = Efeitos
music = Música
about_effects = { $steps ->
    [0] Sem efeitos
   *[other] Volume dos efeitos: { $steps } de { $most }
    }
about_music = { $steps ->
    [0] Sem música
   *[other] Volume da música: { $steps } de { $most }
    }
motion = Animação
full_motion = Total
less_motion = Nenhuma
about_full_motion = As caixas olham e giram. Os blocos estouram, caem e tremem
about_less_motion = Nada é animado
palette = Cores
arcade = Fliperama
high_contrast = Alto contraste
about_arcade = Cada cor tem seu próprio símbolo e brilho
about_high_contrast = Cores mais fortes, símbolos em preto e branco e cenário escuro
deals_of_new_runs = Novas séries
normal = Normal
expert = Difícil
unfiltered = Ao acaso
about_normal = Tabuleiros que você limpa pensando uma jogada à frente
about_expert = Todos têm solução, mas a maioria exige um bom planejamento
about_unfiltered = Pura sorte: o tabuleiro pode não ter solução e não tem meta
all_is_saved = Toda alteração é salva na hora
language = Idioma
about_language = Escolha o idioma do jogo
system_language = Idioma do sistema: { $name }

## Records

overview = Resumo
solved_count = Resolvidas
at_par = Na meta
streak = Sequência
best_streak = Maior sequência
stars = Estrelas
stars_of = ★{ $stars }/{ $most_stars }
best = Recorde
clears = Vitórias
best_runs = Melhores séries
no_runs_yet = Conclua uma série sem dicas
cleared_count = { $cleared ->
    [0] { $cleared } vitórias
    [one] { $cleared } vitória
   *[other] { $cleared } vitórias
    }

## The save

your_save = Seu progresso
about_your_save = Exporte ou importe suas partidas, ou apague os recordes
export = Exportar
about_export = Salve suas partidas e recordes em um arquivo, para outro aparelho ou um navegador
import = Importar
about_import = Junte as partidas e recordes de um arquivo exportado aos daqui
drop_to_import = Arraste um arquivo exportado até esta janela para importar
imported = Importado. Partidas e recordes adicionados aos seus
nothing_to_import = Você já tem tudo o que há neste arquivo de progresso
clear_records = Apagar recordes
about_clear_records = Zere as estrelas, as melhores pontuações e as sequências
ask_to_clear_records = Apagar todos os recordes?
clearing_costs_the_records = Estrelas, recordes e sequências serão apagados para sempre. As partidas em andamento e as fases liberadas ficam.
records_cleared = Recordes apagados

## Help.

rules_tab = Regras
twists_tab = Variações
mode_tab = Este modo
keys_tab = Teclas
gamepad_tab = Controle
help_click = Um clique muda a caixa e suas vizinhas para a próxima cor
help_order = As cores se repetem sempre nesta ordem
help_goal = Deixe todas as caixas da mesma cor, seja ela qual for
help_pattern = Forme este padrão com as caixas
strip_par = Meta { $par }
help_strip_par = A meta é o mínimo de cliques para resolver esta faixa
help_hints = Vencer com dicas dá uma estrela e não vale recorde
help_stars = Cada tabuleiro dá até três estrelas
help_any_win = Qualquer vitória
help_near_par = Até 3 além da meta
help_at_par = Na meta
help_groups = Remova { $least } ou mais blocos unidos. Os de cima caem
help_columns = Se uma coluna esvazia, as da direita deslizam para a esquerda
help_clear = Limpe tudo para vencer. Não deixe uma cor com blocos de menos
help_score = Grupos grandes valem bem mais. Limpar tudo rende 1000 de bônus
help_grid_par = A meta é a pontuação de uma boa solução que o jogo encontrou
help_near_miss = Deixar { $squares } ou menos
help_a_clear = Limpar tudo
help_a_clear_at_par = Limpar na meta
waves_tab = Ondas
help_room = Remova grupos de 3 ou mais. Esvazie colunas para abrir espaço
help_waves = A onda vem a cada três jogadas e quando acabam os grupos
help_overflow = O jogo acaba quando a onda não cabe. Não há limite de tempo
help_weather = O mar vai piorando, e as ondas trazem grupos cada vez menores
help_fourth_color = Mais adiante, surge uma quarta cor

## The mode Strip

strip = Faixa
about_strip = Uma faixa aleatória atrás da outra. Resolva-as na meta para aumentar sua sequência. Para aprender como, experimente a Jornada.
strip_progress = { $solves ->
    [0] Deixe as sete caixas da mesma cor
    [one] { $solves } resolvida, sequência de { $streak } na meta
   *[other] { $solves } resolvidas, sequência de { $streak } na meta
    }

## The modes Grid and Wide

grid = Grade
about_grid = Uma série de onze tabuleiros, de 5x5 a 25x25. Quando acabam os grupos, vem o próximo. A partir de 13x13, arraste a lupa, mova-a com a roda do mouse ou o cursor, ou aponte para a miniatura. Se perder, a Análise mostra onde você errou.
grid_is_new = Limpe tabuleiros cada vez maiores
wide = Panorama
about_wide = Uma série de seis tabuleiros de três cores, de 21x3 a 56x8. Quando acabam os grupos, vem o próximo. Esvazie uma coluna, e as da direita fecham o vão. Se perder, a Análise mostra onde você errou.
wide_is_new = Limpe tabuleiros da largura da janela
wide_level = Fase { $level }
title_wide = Panorama { $size }
run_progress = { $stars ->
    [0] { $shape } em jogo, ainda sem estrelas
    [one] { $shape } em jogo, { $stars } estrela até agora
   *[other] { $shape } em jogo, { $stars } estrelas até agora
    }
new_run_of = { $mode }: nova série
about_a_whole_run = Comece uma nova série. Desfazer traz a atual de volta
about_a_later_start = Comece de um tamanho já alcançado, sem valer recorde de série
run_over = Fim da série
run_done_with_hints = Série concluída
run_done = Série concluída!
run_all_cleared = Limpou tudo!
run_figures = Total { $total } - limpou { $cleared } de { $boards } - { $stars ->
    [0] { $stars } estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
    }
run_is_outside_the_records = Só uma série inteira de sorteios novos vale recorde

## The mode Tide

tide = Maré
about_tide = Um tabuleiro que não para de encher pela direita. Resista ao máximo de ondas que puder. Não há limite de tempo, então vá com calma. Suas cinco melhores partidas ficam nos recordes, exceto as que tiverem dica ou onda desfeita.
tide_is_new = Segure as ondas o máximo que puder
tide_in_play = Você está na onda { $waves }
tide_to_beat = { $waves ->
    [0] Seu recorde é de { $waves } ondas
    [one] Seu recorde é de { $waves } onda
   *[other] Seu recorde é de { $waves } ondas
    }
waves = { $waves ->
    [0] { $waves } ondas
    [one] { $waves } onda
   *[other] { $waves } ondas
    }
score = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
    }
best_waves = Recorde { $waves }
no_game_yet = Sem partida
new_game = Nova partida
new_best_tide = Novo recorde!
first_tide = Seu primeiro recorde
among_the_best = Sua { $place }ª melhor partida
seeded_sets_no_record = Com semente: não vale recorde
helped_sets_no_record = Com ajuda: não vale recorde
game_sets_no_record = Esta partida não vale recorde
no_record = Sem recorde
wave = Onda { $waves }
ahead_of_the_best = Recorde!
wave_in = Onda em { $moves }
keep_free = Não ocupe
weather_at = { $weather } na { $wave }ª
ripples = Marola
swell = Ondulação
surf = Ressaca
storm = Temporal
flood = Dilúvio
tide_goal = Remova grupos de 3 ou mais. Vem uma onda a cada 3 jogadas
tide_advice = Só coluna vazia abre espaço, então mire na linha de baixo
tide_comes_early = Quando acabam os grupos, a onda vem na hora
too_full = Lotou! Esvazie { $columns ->
    [one] { $columns } coluna
   *[other] { $columns } colunas
    } { $moves ->
    [1] nesta jogada
   *[other] em { $moves } jogadas
    }
overflowed = A maré subiu. Você segurou
waves_held_back = { $waves ->
    [0] { $waves } ondas
    [one] { $waves } onda
   *[other] { $waves } ondas
    }
best_so_far = recorde: { $waves }
old_best = recorde era { $waves }

## The mode Daily

daily = Diário
about_daily = Três faixas e uma grade por dia, iguais para todo mundo. Vale o seu primeiro resultado em cada uma. Conclua as quatro para manter a sequência.
title_daily = Diário { $date }
daily_place = Diário { $level }/{ $boards }
daily_strip = Faixa { $level }
practice = Treino
daily_is_new = Quatro tabuleiros novos hoje
daily_is_begun = Você concluiu { $finished } de { $boards }
daily_is_done = Concluído ★{ $stars }
days_of_streak = { $days ->
    [0] Sequência: { $days } dias
    [one] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
    }
day_can_be_saved = { $finished } de { $boards }. Conclua hoje e mantenha a sequência
yesterday_can_be_saved = Ontem ainda conta
daily_done = Diário concluído
day_not_played = { $date } - não jogado
day_boards = { $date } - { $finished } de { $boards } feitos
day_stars = { $date } - { $stars } de { $most_stars } estrelas
come_back_tomorrow = { $days ->
    [0] Sequência: { $days } dias. Volte amanhã!
    [one] Sequência: { $days } dia. Volte amanhã!
   *[other] Sequência: { $days } dias. Volte amanhã!
    }
today_is_waiting = { $days ->
    [0] Sequência: { $days } dias. O desafio de hoje espera você!
    [one] Sequência: { $days } dia. O desafio de hoje espera você!
   *[other] Sequência: { $days } dias. O desafio de hoje espera você!
    }
not_in_the_streak = Só conta para a sequência o dia jogado na própria data
share_day = Boxshift Diário { $date }: { $stars } de { $most_stars } estrelas
share_board = { $board }: { $result }
not_played = não jogada
result_copied = Resultado copiado. Cole onde quiser
calendar = Calendário
days_in_a_row = { $days ->
    [0] Dias seguidos
    [one] Dia seguido
   *[other] Dias seguidos
    }
days_played = Dias jogados
longest_streak = Recorde
played = Jogados
earlier = Antes
later = Depois
month = { $number ->
    [1] Jan
    [2] Fev
    [3] Mar
    [4] Abr
    [5] Mai
    [6] Jun
    [7] Jul
    [8] Ago
    [9] Set
    [10] Out
    [11] Nov
   *[12] Dez
    }
weekday = { $number ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
    }

## The mode Custom

custom = Livre
about_custom = Um tabuleiro do seu jeito: escolha a largura, a altura, as cores e o grupo mínimo. Não vale recorde. O botão Novo sorteia outro do mesmo tipo.
custom_is_new = Monte seu próprio tabuleiro
title_custom = Livre { $size }
set_up = Configurar
width = Largura
height = Altura
colors = Cores
least_group = Grupos
deals = Sorteio
or_more = { $squares } ou mais
preset_classic = Clássico
preset_quick = Rápido
preset_ribbon = Fita
preset_rainbow = Arco-íris
preset_giant = Gigante
looking_for_a_fair_deal = Buscando sorteio justo...
no_fair_deal = Assim quase nunca há solução. Tente menos cores, grupos de 2 ou o sorteio Ao acaso

## The mode Journey.

journey = Jornada
about_journey = Oitenta fases em oito mundos, cada uma com algo a descobrir. Cada vitória libera a próxima fase, e o fim do primeiro mundo libera todos os outros. Pelo mapa, você joga qualquer fase liberada.
title_journey = Jornada { $level }
journey_progress = Fase { $level }, { $name }  ★{ $stars }
map = Mapa
levels_won = Fases vencidas
level_is_locked = Vença a fase anterior para liberar esta
world_is_locked = Conclua o primeiro mundo para liberar este
level_in_play = { $moves ->
    [0] { $name } - você está aqui
    [one] { $name } - você está aqui, com { $moves } jogada
   *[other] { $name } - você está aqui, com { $moves } jogadas
    }
board_is_an_old_one = Este é o tabuleiro que você começou. Nova, no menu, traz o atual da fase
level_can_be_replayed = Usou dicas. Rejogue pelo mapa
worlds_open = Todos os mundos liberados!
world_done = { $world }: mundo concluído!
numbered_world = { $number } { $world }
journey_figures = { $stars } de { $most_stars } estrelas
the_end = Final
play_on = Jogar mais
journey_done = Jornada concluída!
journey_end_is_reached = O fim da estrada
levels_are_waiting = { $levels ->
    [one] Mandou bem! { $levels } fase ainda espera por você
   *[other] Mandou bem! { $levels } fases ainda esperam por você
    }
journey_is_perfect = Todas as fases na meta. As caixas tiram o chapéu!
journey_farewell = { $stars } de { $most_stars } estrelas. Obrigado por jogar!

## Parts of the machine.

fault = { $part ->
    [saving] Erro ao salvar: { $cause }
    [sound] Sem som: { $cause }
   *[gamepad] Sem controle: { $cause }
    }
fault_in_short = { $part ->
    [sound] Sem som: veja em Opções
   *[gamepad] Sem controle: veja em Opções
    }
works_again = { $part ->
    [saving] O jogo voltou a salvar
    [sound] O som voltou
   *[gamepad] O controle voltou
    }
not_saving = Sem salvar
narrow_screen =
    O jogo não cabe nesta tela
    Para ver tudo, use { $key } ou Tela cheia, no menu
sound_is_slow = o dispositivo ainda não respondeu
sound_was_lost = o dispositivo sumiu; o jogo segue tentando usá-lo
gamepad_connected =
    Controle conectado
    Jogue com A; Start abre o menu
gamepad_disconnected = Controle desconectado
cannot_copy = Erro ao copiar: { $cause }
cannot_paste = Erro ao colar: { $cause }
cannot_load_file = Erro ao importar o arquivo: { $cause }
cannot_load_text = Erro ao importar o texto: { $cause }
cannot_switch_full_screen = Erro ao alternar a tela cheia: { $cause }
cannot_export = Erro ao exportar: { $cause }
cannot_open_link = Erro ao abrir o link: { $cause }
clipboard_is_empty = a área de transferência está vazia ou não tem texto que sirva de tabuleiro
not_a_plain_file = não é um arquivo comum
system_error = { $kind ->
    [not_found] Arquivo ou pasta inexistente
    [denied] Permissão negada
    [full] Não há espaço no dispositivo
    [read_only] Sistema de arquivos somente leitura
   *[other] { $words }
    }

## Saving

another_copy_runs = O jogo já está aberto em outra janela; esta tem um progresso à parte
no_home_folder = não há pasta pessoal; indique uma pasta com --data-dir
no_free_save = todos os { $most } arquivos de progresso estão em uso ou ilegíveis
save_was_taken = outra janela do jogo está usando o arquivo
save_must_stay = o arquivo existente deve ficar como está
write_failed = { $error }, ao gravar { $path }
save_is_unreadable = { $file } não foi alterado, pois não pode ser lido: { $error }.
save_is_newer = { $file } não foi alterado, pois é de um Boxshift mais recente (formato { $format }).
save_is_unmovable = { $file } não foi alterado, pois está danificado e não pode ser movido: { $error }.
save_was_kept_aside = { $file } foi guardado como { $aside }, pois está danificado: { $damage }.
save_was_left_in_place = { $file } não pode ser usado, pois está danificado: { $damage }.
spare_is_used = A última cópia intacta está em uso.
no_spare = Nenhuma cópia intacta foi encontrada.
game_is_recovered = Essa partida foi recuperada da última cópia intacta, e o resto está em ordem.
game_is_lost = Essa partida se perdeu, mas o resto está em ordem.
exported = Exportado para { $file }
imported_in_part = Importado, exceto o que está danificado: { $damage }
import_is_newer = é um arquivo de progresso de um Boxshift mais recente (formato { $format })
import_is_damaged = é um arquivo de progresso danificado: { $damage }
import_is_too_large = o conteúdo passa de { $mebibytes } MiB, grande demais para um arquivo de progresso
import_is_no_save = não é um arquivo de progresso do Boxshift
damaged_game = na partida do modo { $mode }, salva como "{ $name }", { $damage }
damaged_move = o sorteio { $deal } tem uma jogada inválida: { $error }
damaged_value = o jogo não pode ter salvo este valor de "{ $key }"
damaged_line = a solução de um sorteio não limpa o tabuleiro
damaged_position = a posição atual está fora do histórico

## Moves that are not allowed

not_a_box = nesta faixa, a jogada é uma caixa de 1 a { $boxes }
box_is_locked = essa caixa está trancada
box_is_asleep = essa caixa dorme até uma vizinha mudar a cor dela
not_a_cell = na grade, a jogada é a letra da coluna e o número da linha, como a1
cell_is_outside = essa célula está fora do tabuleiro
cell_is_empty = essa célula está vazia
board_has_overflowed = o tabuleiro transbordou, então o jogo acabou
group_is_too_small = um grupo precisa de { $needs } blocos, e este tem { $has }

## Boards that cannot be read

line_and_column = linha { $line }, coluna { $column }
read_at = { $place }: { $error }
read_too_long = o conteúdo passa de 64 KiB, grande demais para um tabuleiro
read_empty = o conteúdo está vazio: não há células
read_workbook = isto é uma pasta de trabalho ou outro arquivo zip, e não texto; salve a planilha como CSV
read_other_puzzle = o tabuleiro é do outro quebra-cabeça
read_unknown_prefix = '{ $prefix }:' não é um tipo de tabuleiro; use strip:, grid: ou classic:
read_several_boards = aqui começa o segundo de { $count } tabuleiros; envie um por vez ou use boxshift solve para resolver todos
read_text_beside_row = '{ $found }' é uma linha com outro texto ao lado; ponha # antes desse texto, ou antes da linha se ela não for do tabuleiro
read_list_of_cells = o cabeçalho '{ $found }' sugere uma lista de células; escreva o tabuleiro linha por linha, sem esse cabeçalho
read_not_a_cell = '{ $found }' não é uma célula; use um dígito para cada cor, ou uma letra para cada cor, e . para célula vazia
read_word = '{ $found }' foi lido como palavra; se as letras forem cores, ponha strip: ou grid: antes
read_error_value = '{ $found }' é um valor de erro de planilha, e não uma cor
read_color_out_of_range = a cor { $found } está fora do intervalo; este tabuleiro aceita de 0 a { $highest }
read_too_many_letters = há { $found } letras diferentes, mais do que as cores que este tabuleiro aceita; se uma linha for título, ponha # antes dela
read_strip_length = uma faixa tem uma linha de 7 caixas ou duas de 14, mas esta linha tem { $found }
read_strip_rows = uma faixa tem no máximo duas linhas, mas aqui começa a terceira
read_empty_box = uma faixa não tem caixas vazias
read_twist_on_grid = só uma faixa pode ter variações
read_ragged = linhas desiguais: a linha { $row } tem comprimento { $found }, mas a linha 1 tem { $expected }
read_size = o tabuleiro é { $width }x{ $height }; deve ter de 1 a { $widest } de largura e de 1 a { $highest } de altura
read_wrong_size = há um tamanho indicado aqui, mas as linhas formam { $width }x{ $height }
read_above_hole = o bloco em { $cell } está sobre um buraco
read_empty_column = a coluna { $column } do tabuleiro está vazia, mas há blocos à direita dela
read_json = o JSON ou a lista tem um erro ou está cortado aqui
read_json_shape = o JSON deve ser uma lista de linhas ou um objeto com "board"
read_seed_form = um ID do Same Game com '#' só traz uma semente aleatória; use a forma com ':' (Game > Specific no Puzzles)
read_cell_count = o tamanho indicado é { $width }x{ $height }, mas o tabuleiro tem { $found ->
    [0] { $found } células
    [one] { $found } célula
   *[other] { $found } células
    }
read_id_colors = este ID do Same Game tem { $found } cores, e o Boxshift aceita no máximo 6
read_no_same_game = este link ou jogo salvo não traz um tabuleiro do Same Game
twist_is_unknown = a variação '{ $name }' não existe; as variações são ring, colors, locked, reach, goal e sleep
twist_is_repeated = a variação '{ $name }' aparece duas vezes
twist_takes_no_value = a variação '{ $name }' não aceita valor
twist_takes_colors = a variação '{ $name }' aceita 2, 3 ou 4, como em +colors=4
twist_takes_boxes = a variação '{ $name }' aceita números de caixa de 1 a { $boxes }, como em +locked=2,5
twist_takes_letters = a variação '{ $name }' pede sete letras entre b, l, r, s, f, p e x, como em +reach=bblrsfb
twist_needs_one_row = a variação '{ $name }' só serve para faixas de uma linha
twist_takes_a_pattern = a variação '{ $name }' pede uma cor de 0 a { $highest } para cada uma das { $boxes } caixas, nas mesmas linhas da faixa
twist_takes_a_color = a variação '{ $name }' pede uma cor de 0 a { $highest }, como em +sleep=1
juggler_needs_two = a caixa { $at } é uma malabarista, x, e precisa de duas vizinhas; tire-a da ponta ou acrescente +ring

## Notes on how a board was read

note = Aviso: { $note }
more_notes = { $count ->
    [one] Há mais { $count } aviso. O comando boxshift replay mostra todos.
   *[other] Há mais { $count } avisos. O comando boxshift replay mostra todos.
    }
note_line_left_out = a linha { $line } foi ignorada: '{ $quote }'
note_row_labels_left_out = a primeira coluna foi ignorada por ter os nomes das linhas, a partir de '{ $quote }' na linha { $line }
note_groups_of_three = lido com grupos de 3; para pares, ponha classic: antes ou use --group 2
note_zero_is_a_color = 0 foi lido como cor; se for vazio, escreva . ou use --empty 0
note_maybe_heading = a linha { $line } foi lida como blocos; se for título, cabeçalho ou o tamanho do tabuleiro, remova-a
note_maybe_row_numbers = a primeira coluna foi lida como blocos; se ela numera as linhas, remova-a
note_maybe_two_boards = lido como um só tabuleiro; se outro começa na linha { $line }, envie um por vez
note_one_row = a lista foi lida como uma só linha; se houver várias, informe "width" junto de "board"
note_option_not_used = o prefixo do tabuleiro define como ele é lido, e não --group ou --empty
note_other_scoring = aqui um grupo de n vale (n-2)^2, e não (n-1)^2 como pede o s1 do ID
note_moves_left_out = este é o tabuleiro inicial do jogo salvo, sem as jogadas

## In a browser

seed_is_no_number = a semente deve ser um número inteiro, como em ?seed=7
browser_refuses = o navegador não permite
storage_is_blocked = o navegador bloqueia o armazenamento deste site. Para guardar suas partidas, use Exportar, em Mais > Seu progresso
storage_is_full = o armazenamento do navegador para este site está cheio. Para guardar suas partidas, use Exportar, em Mais > Seu progresso
new_release_is_ready = Há uma nova versão. Recarregue a página para atualizar
how_to_play = Faixa: um clique muda a cor de uma caixa e de suas vizinhas. Deixe todas de uma só cor. Grade: remova grupos de três ou mais blocos até limpar o tabuleiro.
turn_sideways = Vire o celular de lado para ampliar a imagem.
licenses = Licenças

## The worlds and levels of the Journey

world_basics = Campina
level_basics_1 = Trinca
advice_basics_1 = Clique na caixa azul do meio e deixe todas da mesma cor
level_basics_2 = Uma pontinha
advice_basics_2 = A caixa da ponta só tem uma vizinha. Qualquer cor pode vencer
level_basics_3 = Toc, toc
advice_basics_3 = Vermelho vira roxo, e só depois azul
level_basics_4 = Vizinha em comum
advice_basics_4 = A caixa do meio está dois passos atrás. Alcance-a pelos dois lados
level_basics_5 = Do contra
advice_basics_5 = E se a diferentona estivesse certa desde o começo?
level_basics_6 = As aparências enganam
advice_basics_6 = A caixa do meio parece certa. Com três mudanças, ela continua assim
level_basics_7 = Sujou, limpou
advice_basics_7 = Empurre a bagunça para a ponta mais próxima. A caixa de lá arruma tudo
level_basics_8 = Varre, varre, vassourinha
advice_basics_8 = Comece pela esquerda e conserte cada caixa clicando na vizinha da direita
level_basics_9 = Quem ri por último
advice_basics_9 = A última caixa tem a cor certa. Varra as outras, de três em três
level_basics_10 = Velha conhecida
advice_basics_10 = Iguale as duas caixas de cada ponta. O resto você já conhece

world_ring = Lagoa
level_ring_1 = Pelos fundos
advice_ring_1 = Com a corda, as pontas são vizinhas. Ache três seguidas
level_ring_2 = Toca aqui!
advice_ring_2 = Um clique em uma ponta muda a outra também
level_ring_3 = Fora do eixo
advice_ring_3 = Um anel não tem meio nem pontas. Conte as caixas roxas
level_ring_4 = Sem pontas soltas
advice_ring_4 = Agora nenhum clique muda só duas caixas. Só o roxo pode vencer
level_ring_5 = O mundo dá voltas
advice_ring_5 = Pense na caixa 1 como o meio. Com três mudanças, ela fica como está
level_ring_6 = Os opostos se atraem
advice_ring_6 = As duas desgarradas podem consertar uma à outra, dando a volta por trás
level_ring_7 = O caminho das pedras
advice_ring_7 = Comece por uma ponta e siga: caixa sim, caixa não
level_ring_8 = Espelho, espelho meu
advice_ring_8 = O roxo vence. Conserte a caixa 2 e depois faça igual dos dois lados dela
level_ring_9 = Toca aqui de novo!
advice_ring_9 = Um clique no meio deixa um desenho que você já conhece
level_ring_10 = A gente se vê lá atrás
advice_ring_10 = Mantenha o meio e empurre as cores erradas para fora, pelos dois lados

world_locks = Castelo
level_locks_1 = Daqui não saio
advice_locks_1 = Não dá para clicar em caixa trancada. Mas será que ela precisa mudar?
level_locks_2 = Um cutucão
advice_locks_2 = A tranca barra cliques, mas não o empurrão de uma vizinha
level_locks_3 = A dona da chave
advice_locks_3 = Só uma vizinha pode mudar a caixa trancada. Comece por ela
level_locks_4 = Tão perto, tão longe
advice_locks_4 = Um clique bastaria, mas a caixa está trancada. Mude a cor das pontas
level_locks_5 = A Grande Muralha
advice_locks_5 = Nenhum clique alcança o meio da muralha. Todas devem ficar da cor dele
level_locks_6 = Duas torres
advice_locks_6 = Deixe as duas torres como estão e avance delas para o centro
level_locks_7 = Quem não tem cão...
advice_locks_7 = Bastaria clicar nas caixas 3, 4 e 5. Use as pontas no lugar da trancada
level_locks_8 = Todo mundo menos você
advice_locks_8 = O que acontece se você clicar uma vez em cada uma das outras?
level_locks_9 = Na solitária
advice_locks_9 = A caixa do meio só muda com um clique nela, e só o azul pode vencer
level_locks_10 = Quarto e sala
advice_locks_10 = Primeiro deixe roxo o cômodo de dentro, depois veja o que sobra lá fora

world_reach = Cânion
level_reach_1 = É por ali!
advice_reach_1 = O clique muda a própria caixa e aquelas para as quais ela aponta
level_reach_2 = Eco
advice_reach_2 = A placa com um 2 pula a vizinha e alcança a caixa seguinte
level_reach_3 = Bicho do mato
advice_reach_3 = A caixa sem mãos só muda a si mesma, então é fácil consertá-la por último
level_reach_4 = Rio abaixo
advice_reach_4 = Tudo aponta para a direita. Clique na primeira caixa que não é vermelha
level_reach_5 = Par ou ímpar
advice_reach_5 = Caixas pares e ímpares nunca se tocam, e as ímpares já estão iguais
level_reach_6 = Olha a quadrilha!
advice_reach_6 = Cada clique muda um par. Forme pares com as seis caixas roxas
level_reach_7 = Cada um pro seu lado
advice_reach_7 = Ninguém aponta para o meio. Mantenha a cor dele e avance para as pontas
level_reach_8 = Sinais de fumaça
advice_reach_8 = As duas placas passam por cima das vizinhas e alcançam a muralha
level_reach_9 = Estrela do sertão
advice_reach_9 = Dois cliques, juntos, alcançam as seis caixas azuis. Quais?
level_reach_10 = Por tabela
advice_reach_10 = Só o azul pode vencer. Quem alcança as pontas trancadas?

world_patterns = Jardim
level_patterns_1 = Primeira florada
advice_patterns_1 = Dê a cada caixa a cor da sua carta
level_patterns_2 = Quem vê cara...
advice_patterns_2 = Esqueça as cores. Conte os passos de cada caixa até a sua carta
level_patterns_3 = Ipê-amarelo
advice_patterns_3 = Sem cartas, mas com uma cor nova: azul vira amarelo, e depois vermelho
level_patterns_4 = Revirando a terra
advice_patterns_4 = A caixa do meio está certa, mas vai ter que dar a volta completa
level_patterns_5 = Num sopro
advice_patterns_5 = Cada caixa precisa mudar uma vez, e três cliques dão conta das sete
level_patterns_6 = Efeito borboleta
advice_patterns_6 = Primeiro espante o roxo da ponta, depois arrume o que ficou para trás
level_patterns_7 = Deu zebra
advice_patterns_7 = Vermelhas mudam uma vez; roxas, duas. Sobreponha os cliques nas roxas
level_patterns_8 = Dois pra lá, dois pra cá
advice_patterns_8 = Com quatro cores, duas mudanças e mais duas deixam tudo como estava
level_patterns_9 = A muda que se muda
advice_patterns_9 = Dá para mudar só a terceira caixa, contando de uma das pontas
level_patterns_10 = Túnel do tempo
advice_patterns_10 = Com quatro cores, um passo para trás equivale a três para a frente

world_two_rows = Telhados
level_two_rows_1 = Antenado
advice_two_rows_1 = O clique também muda a caixa de cima ou de baixo, formando um T
level_two_rows_2 = Como uma luva
advice_two_rows_2 = Cabem dois Ts aqui: um de cabeça para baixo, outro cortado pela borda
level_two_rows_3 = Caixa-d’água
advice_two_rows_3 = Onde dois Ts se sobrepõem, as caixas mudam duas vezes
level_two_rows_4 = Zíper
advice_two_rows_4 = Aqui nenhum T se sobrepõe a outro. Comece por uma ponta do desenho
level_two_rows_5 = Puxadinho
advice_two_rows_5 = Um T precisa de um clique, e o outro, de dois
level_two_rows_6 = Ninguém em casa
advice_two_rows_6 = Três mudanças não deixam rastro. Procure entre os pilares
level_two_rows_7 = Rir pra não chorar
advice_two_rows_7 = Com duas cores, duas mudanças se anulam e deixam um vão
level_two_rows_8 = Quartinho dos fundos
advice_two_rows_8 = Também há um quarto entre estes pilares: é só dar a volta
level_two_rows_9 = Pegadas
advice_two_rows_9 = A linha de cima é uma bagunça, mas cada clique deixa o pé do T embaixo
level_two_rows_10 = Luzes da cidade
advice_two_rows_10 = Quatro caixas podem ficar como estão

world_sleepers = Neve
level_sleepers_1 = Dormiu no ponto
advice_sleepers_1 = A caixa que fica roxa pega no sono, e aí não dá para clicar nela
level_sleepers_2 = Acorda, menina!
advice_sleepers_2 = Um clique na vizinha muda a cor da dorminhoca, e ela acorda
level_sleepers_3 = Corujão
advice_sleepers_3 = Uma caixa precisa de dois cliques. Dê os dois antes que ela durma
level_sleepers_4 = Troca de turno
advice_sleepers_4 = Aqui o azul dorme. A do meio pede dois cliques, com um cochilo entre eles
level_sleepers_5 = Telefone sem fio
advice_sleepers_5 = Cada caixa pode acordar aquela para a qual aponta
level_sleepers_6 = Que fria!
advice_sleepers_6 = Se o lado esquerdo dormir, ninguém consegue acordá-lo. Deixe-o quieto
level_sleepers_7 = Amanhã é outro dia
advice_sleepers_7 = As duas caixas de que você precisa dormem. Antes, mude todas uma vez
level_sleepers_8 = Só mais cinco minutinhos
advice_sleepers_8 = A caixa 2 precisa de três cliques. Quando ela dormir, a 1 pode acordá-la
level_sleepers_9 = Dois galos no terreiro
advice_sleepers_9 = Só duas estão acordadas. Cada uma acorda duas dorminhocas: use todas
level_sleepers_10 = Toque de alvorada
advice_sleepers_10 = Toda caixa tem um papel a cumprir antes que a vila volte a dormir

world_painters = Parque
level_painters_1 = Pintando o sete
advice_painters_1 = A pintora passa a própria cor para as duas vizinhas
level_painters_2 = Toma lá, dá cá
advice_painters_2 = As vizinhas da malabarista trocam de cor entre si. Junte as azuis
level_painters_3 = Batata quente
level_painters_4 = Misture antes de usar
advice_painters_4 = A pintora cobre qualquer bagunça ao lado, então deixe-a por último
level_painters_5 = É logo ali
advice_painters_5 = Cada arremesso avança duas posições, e o anel tem sete
level_painters_6 = Pano de fundo
advice_painters_6 = A última demão é a que aparece. Qual cor vai por último?
level_painters_7 = Linha de montagem
advice_painters_7 = As malabaristas podem trazer as cores distantes para perto da pintora
level_painters_8 = Despertar da arte
advice_painters_8 = A pintora acorda com uma cor nova. O azul vai vencer
level_painters_9 = Debaixo do tapete
advice_painters_9 = Leve cada cor errada até uma ponta e jogue-a para o lado da pintora
level_painters_10 = Chave de ouro
advice_painters_10 = Há só um roxo e um azul. Proteja os dois durante a travessia
