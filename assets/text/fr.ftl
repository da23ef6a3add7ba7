# All that the window says, in French. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is "tu". A no-break space, U+00A0, stands before : ; ! ? and inside guillemets.
# box: boîte; square: carré; cell: case; strip: bande; grid: grille; board: plateau; move: coup; click: clic
# shift: changer (one step: un cran); group: groupe; clear: vider (a way to clear: solution); par: par
# run: parcours; game: partie; deal: tirage; streak: série; hint: indice; review: analyse; twist: variante
# score: score; record: record; wave: vague; lock: cadenas; card: carte; seed: graine; save: sauvegarde
# undo: annuler; redo: rétablir; retry: rejouer; reset and new: nouveau
# next: suivant; resume: reprendre; back: retour
# The modes: Bande, Voyage, Grille, Horizon (Wide), Marée, Défi (Daily), Perso (Custom)

## The language itself

language_name = Français
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Victoire
title_moves = { $moves ->
    [one] { $moves } coup, par { $par }
   *[other] { $moves } coups, par { $par }
    }
title_unsolvable = { $moves ->
    [one] { $moves } coup, sans solution
   *[other] { $moves } coups, sans solution
    }
title_cleared = plateau { $shape } vidé
title_score = score { $score }
title_run = total du parcours { $total }
title_dealing = tirage en cours
title_hinted = avec indices
title_stuck = aucun coup possible
title_wave = vague { $waves }
title_overflowed = partie terminée

## Buttons

undo = Annuler
redo = Rétablir
retry = Rejouer
reset = Nouveau
next = Suivant
start = Commencer
new_run = Nouveau parcours
hint = Indice
review = Analyse
menu = Menu
back = Retour
resume = Reprendre
more = Plus
options = Options
records = Records
help = Aide
full_screen = Plein écran
copy = Copier
paste = Coller
share = Partager
exit = Quitter
ok = OK
new_strip = Nouveau
name_and_key = { $name } ({ $key })
sound_on = Son activé
sound_off = Son coupé
about_redo = Rétablir ce qui a été annulé
about_review = Voir le coup fatal d’une grille, ou un raccourci pour une bande
about_switch = Passer à l’autre casse-tête. Celui-ci t’attendra
about_copy = Copier ce plateau sous forme de texte
about_copy_link = Copier un lien vers ce plateau
about_paste = Jouer un plateau copié. Tu peux aussi déposer un fichier ici
about_sound = Activer ou couper le son
about_full_screen = Jouer en plein écran, ou revenir à la fenêtre
badge_new = Jouer
card_line = { $mode } : { $progress }
badge_wins = { $wins ->
    [one] { $wins } gain
   *[other] { $wins } gains
    }
badge_best = Max { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Rien à annuler
nothing_to_redo = Rien à rétablir
no_move_yet = Tu n’as encore rien joué
not_finished = Ce plateau n’est pas fini
level_not_reached = Atteins d’abord ce niveau
day_not_reached = Ce jour n’est pas encore arrivé
is_already_won = Ce plateau est déjà gagné
no_result_yet = Finis d’abord un plateau du Défi
review_needs_a_longer_win = L’Analyse sert aux bandes gagnées au-dessus du par
tide_has_no_review = Pas d’Analyse en mode Marée

## Questions before what has a cost

ask_to_review = Analyser avant la fin ?
review_costs_a_run = Cela compte comme un indice : une étoile au plus pour ce plateau, et pas de record pour ce parcours.
review_costs_stars = Cela compte comme un indice : une étoile au plus pour ce plateau, et pas de record.
ask_to_undo_a_wave = Revenir avant la vague ?
undo_costs_a_game = Tu as vu la suite : cette partie ne comptera pas pour les records.
undo_costs_playing_on = Ton résultat reste acquis, mais la suite ne comptera pas pour les records.
review_anyway = Analyser quand même
undo_anyway = Annuler quand même
retry_anyway = Rejouer quand même

## Keys, and what the help calls their actions

enter_key = Entrée
escape_key = Échap
tab_key = Tab
space_key = Espace
arrow_keys = Flèches
arrows_or_letters = Flèches ou { $keys }
pad_and_stick = Croix, stick
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Curseur
play_action = Jouer
preview_action = Aperçu
hold_shift = Maintenir Maj
hold_a_trigger = Maintenir LT, RT
box_action = Jouer une boîte
reset_action = Nouveau tirage
switch_action = Bande ou Grille
back_action = Fermer, annuler
copy_action = Copier
paste_action = Coller
menu_by_mouse = Clic droit : menu
menu_by_touch = Appui long : menu
menu_by_key = { $key } : menu

## The Strip screen

strip_status = Coups { $moves }  Par { $par }
strip_goal = Mets tout de la même couleur
strip_pattern_goal = Assortis chaque boîte à sa carte
times_clicked = ×{ $clicks }
moves = Coups
par = Par
strip_hint = { $clicks ->
    [1] Joue la boîte marquée, et c’est gagné
   *[other] Joue la boîte marquée : encore { $clicks } clics
    }
hint_is_on_key = Un indice ? Appuie sur { $key }
hint_is_in_the_menu = Un indice ? Ouvre le menu
strip_is_unsolvable = Cette bande est insoluble
strip_is_spoiled = { $undos ->
    [one] Impasse ! Pour gagner, annule { $undos } coup
   *[other] Impasse ! Pour gagner, annule { $undos } coups
    }
strip_is_stuck = { $undos ->
    [one] Aucune boîte jouable. Annule { $undos } coup
   *[other] Aucune boîte jouable. Annule { $undos } coups
    }
undo_moves = Annuler { $undos }

## The reason for a hint on a strip.

because_all_else_spoils = Tout autre clic mènerait à une impasse
because_only_it_changes = Seul ce clic peut changer la boîte { $at }
because_only_it_matches = Seul ce clic peut assortir les boîtes { $left } et { $right }
because_it_wakes = Ce clic réveille la boîte { $at }, que tu devras jouer
because_it_would_sleep = Joue-la maintenant : un clic sur la boîte { $at } l’endormirait
because_it_loads = Ce clic donne à un peintre le { $color ->
    [red] rouge
    [purple] violet
    [blue] bleu
   *[yellow] jaune
    } dont il a besoin
because_it_sweeps = Ce clic change la première boîte non { $color ->
    [red] rouge
    [purple] violette
    [blue] bleue
   *[yellow] jaune
    }, et rien à sa gauche
because_it_sweeps_to_the_goal = Ce clic change la première boîte non cochée, et rien à sa gauche
because_it_aims_for = Vise le { $color ->
    [red] rouge
    [purple] violet
    [blue] bleu
   *[yellow] jaune
    } : aucune couleur ne gagne plus vite

## The twists

ring = Anneau
locks = Cadenas
hands = Mains
goals = Cartes
two_rows = Étages
sleepers = Sommeil
painters = Peintre
jugglers = Jongleur
about_ring = Anneau : reliés par une corde, les deux bouts sont voisins
about_lock = Cadenas : seules ses voisines peuvent changer cette boîte
about_reach = Un clic agit où pointent les mains. Un panneau vise 2 boîtes plus loin
about_goal = Cartes : chaque boîte doit prendre la couleur de sa carte
about_two_colors = Deux couleurs : le second changement défait le premier
about_four_colors = Quatre couleurs : le bleu passe au jaune, et le jaune au rouge
about_two_rows = Étages : un clic change aussi la boîte du dessus ou du dessous
about_sleepers = Une boîte { $color ->
    [red] rouge
    [purple] violette
    [blue] bleue
   *[yellow] jaune
    } dort. Pour la jouer, change d’abord sa couleur
about_painters = Un peintre garde sa couleur et la donne à ses voisines
about_jugglers = Un jongleur garde sa couleur et échange celles de ses deux voisines

## The Grid screen

grid_goal = Vide le plateau par groupes de { $least } carrés ou plus
level = Niveau { $level }
points = +{ $points }
squares_left = { $squares ->
    [one] { $squares } carré
   *[other] { $squares } carrés
    }
run_total = Total { $total }
mark_near_miss = Reste ≤{ $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Vider
mark_hinted = Avec indice
grid_par = Par { $par }
no_par = Sans par
searching = Recherche d’un indice...
search_failed = La recherche a échoué
hint_clears = Bon coup pour tout vider
hint_lost =
    Impossible à vider
    { $undos ->
        [one] Annule { $undos } coup
       *[other] Annule { $undos } coups
    }
hint_lost_for_good =
    Impossible à vider
    Aucun recours connu
hint_unknown =
    Pas de solution en vue
    Essaie ce coup-ci
hint_lost_in_short = { $undos ->
    [one] Impasse : annule { $undos } coup
   *[other] Impasse : annule { $undos } coups
    }
hint_lost_for_good_in_short = Impossible à vider
hint_unknown_in_short = Essaie ça, sans garantie
hint_wave_fits = Meilleur coup pour cette vague
hint_wave_overflows = Trop tard pour faire de la place
preview_of_a_move = Après ce coup
preview_of_a_clear = Ce coup vide tout
preview_of_no_moves = Ce coup ne laisse aucun groupe
preview_of_a_wave = Après ce coup et la vague
preview_of_an_overflow = Après ce coup, la vague déborde
preview_by_long_press = Appui long sur un groupe : aperçu du coup
preview_by_shift = Maintiens Maj pour un aperçu du coup
preview_by_trigger = Maintiens une gâchette pour un aperçu du coup
run_sets_no_record = Parcours non classé
no_moves_left = Plus aucun coup
already_stuck = Déjà bloqué
lost_figures = { $squares ->
    [one] Reste { $squares } carré - score { $score }
   *[other] Reste { $squares } carrés - score { $score }
    }
played_with_hints = Joué avec indices
ask_for_review = Analyse
next_board_in = { $shape } dans { $seconds } s
results_in = Bilan dans { $seconds } s
dealing = Tirage { $shape }...
strip_dealt_plain = Aucun tirage possible avec ces variantes : voici une bande simple
grid_dealt_unchecked = Aucun plateau faisable trouvé : celui-ci est peut-être insoluble
board_copied = Plateau copié
deal_copied = Plateau de départ copié
link_copied = Lien copié
deal_link_copied = Lien de départ copié
board_is_as_left = Plateau déjà commencé : voici ta partie
loaded = Plateau chargé

## The Win screen

you_win = Gagné !
solved = Résolu
was_already_won = Ce plateau était déjà gagné
strip_figures = { $moves ->
    [one] { $moves } coup - par { $par }
   *[other] { $moves } coups - par { $par }
    }
cleared_figures = Score { $score } - par { $par }
cleared_figures_without_par = Score { $score }
no_record_with_hints = Avec indices : pas de record
seeded_is_not_kept = Graine fixée : étoiles non comptées
loaded_is_not_kept = Plateau chargé : étoiles ignorées
practice_is_not_kept = Exercice : étoiles non comptées
custom_is_not_kept = Perso : étoiles non comptées
hinted_is_not_kept = Avec indices. Étoiles non comptées
new_best_streak = Série record dans le par : { $streak }
new_best_score = Nouveau meilleur score !
new_best_run = Nouveau meilleur parcours !

## Review

play_from = Repartir du coup { $number }
can_clear = Faisable
unknown = Incertain
lost = Perdu
review_had_no_clear = Plateau sans solution
review_no_move_lost_it = Tu n’y es pour rien
review_lost_at = Le coup { $lost } a été fatal
review_clear_before = Cadre vert : un meilleur coup
review_lost_by = Perdu au coup { $lost } au plus tard
review_lost_between = Perdu entre les coups { $doubt } et { $lost }
review_still_clear = Tu peux encore tout vider
review_not_lost = Aucun coup n’a été fatal
review_knows_no_clear = Aucune solution connue
review_clear_until = Solution connue avant le coup { $doubt }
review_is_searching = Recherche en cours...
review_is_done = Impossible d’en savoir plus
review_is_cleared = Tu as vidé ce plateau
review_a_clear = Une solution dès le coup { $number }
review_par_line = La solution qui fixe le par
review_move_of = Coup { $number } sur { $moves }
your_line = Toi
clear_line = Solution
next_move = Coup suivant
playing_on_is_a_hint = Aide reçue : continuer compte comme un indice
playing_on_costs_the_run = La suite compte comme un indice, sans record
your_clicks = Toi : { $clicks }
shortest_clicks = Minimum : { $clicks }
first_detour = Ton premier détour : le coup { $number }
clicks_cancelled = { $clicks } clics sur la boîte { $at } se sont annulés
color_was_nearer = Le { $nearest ->
    [red] rouge
    [purple] violet
    [blue] bleu
   *[yellow] jaune
    } était plus rapide que le { $chosen ->
    [red] rouge
    [purple] violet
    [blue] bleu
   *[yellow] jaune
    }
about_comparison = Numéros des boîtes jouées, détours soulignés
retry_counts_as_a_hint = Tu as vu une solution : Rejouer comptera comme un indice

## Options

sound = Son
on = Activé
off = Coupé
about_sound_on = Chaque lieu a sa mélodie, et les effets l’accompagnent
about_sound_off = Silence
effects = Effets
music = Musique
about_effects = { $steps ->
    [0] Pas d’effets sonores
   *[other] Volume des effets : { $steps } sur { $most }
    }
about_music = { $steps ->
    [0] Pas de musique
   *[other] Volume de la musique : { $steps } sur { $most }
    }
motion = Animations
full_motion = Oui
less_motion = Non
about_full_motion = Les boîtes guettent et pivotent, les carrés éclatent et tombent
about_less_motion = Rien n’est animé
palette = Couleurs
arcade = Arcade
high_contrast = Contraste élevé
about_arcade = Chaque couleur a sa forme et sa luminosité
about_high_contrast = Couleurs plus vives, formes en noir et blanc, décor sombre
deals_of_new_runs = Tirages à venir
normal = Normal
expert = Expert
unfiltered = Hasard
about_normal = Pour vider ces plateaux, il suffit d’anticiper un coup
about_expert = Tout plateau peut se vider, mais il faut souvent voir loin
about_unfiltered = Pur hasard : pas de par, et parfois pas de solution
all_is_saved = Chaque changement est aussitôt sauvegardé
language = Langue
about_language = Choisir la langue du jeu
system_language = Langue du système : { $name }

## Records

overview = Résumé
solved_count = Résolues
at_par = Dans le par
streak = Série
best_streak = Meilleure série
stars = Étoiles
stars_of = ★{ $stars }/{ $most_stars }
best = Record
clears = Vidés
best_runs = Meilleurs parcours
no_runs_yet = Finis un parcours sans indice
cleared_count = { $cleared ->
    [one] { $cleared } vidé
   *[other] { $cleared } vidés
    }

## The save

your_save = Ta sauvegarde
about_your_save = Exporter ou importer tes parties, ou effacer les records
export = Exporter
about_export = Mettre tes parties et records dans un fichier, pour un autre appareil ou un navigateur
import = Importer
about_import = Ajouter ici les parties et records d’un fichier exporté
drop_to_import = Dépose un fichier exporté sur cette fenêtre pour l’importer
imported = Import terminé. Parties et records ajoutés aux tiens
nothing_to_import = Tu as déjà tout ce que contient cette sauvegarde
clear_records = Effacer les records
about_clear_records = Remettre à zéro les étoiles, les meilleurs scores et les séries
ask_to_clear_records = Effacer tous les records ?
clearing_costs_the_records = Étoiles, meilleurs scores et séries seront perdus pour de bon. Tu gardes les parties en cours et les niveaux débloqués.
records_cleared = Les records sont effacés

## Help.

rules_tab = Règles
twists_tab = Variantes
mode_tab = Ce mode
keys_tab = Clavier
gamepad_tab = Manette
help_click = Un clic fait passer une boîte et ses voisines à la couleur suivante
help_order = Les couleurs se suivent toujours dans cet ordre, en boucle
help_goal = Mets toutes les boîtes de la même couleur, celle de ton choix
help_pattern = Reproduis ce motif avec les boîtes
strip_par = Par { $par }
help_strip_par = Le par est le minimum de clics pour résoudre cette bande
help_hints = Gagner avec un indice donne une étoile, mais pas de record
help_stars = Jusqu’à trois étoiles à gagner par plateau
help_any_win = Toute victoire
help_near_par = Jusqu’au par + 3
help_at_par = Dans le par
help_groups = Retire au moins { $least } carrés qui se touchent. Ceux du dessus tombent
help_columns = Si une colonne se vide, celles de droite glissent à gauche
help_clear = Vide tout pour gagner. Garde de quoi grouper chaque couleur
help_score = Les gros groupes rapportent bien plus. Tout vider donne +1000
help_grid_par = Le par est le score d’une bonne solution trouvée par le jeu
help_near_miss = Reste { $squares } au plus
help_a_clear = Plateau vidé
help_a_clear_at_par = Vidé, score du par
waves_tab = Vagues
help_room = Retire des groupes de 3 ou plus. Une colonne vidée fait de la place
help_waves = Une vague arrive tous les 3 coups, ou s’il n’y a plus de groupe
help_overflow = Si une vague déborde, la partie est finie. Il n’y a pas de chrono
help_weather = Plus la mer se déchaîne, plus les groupes sont petits
help_fourth_color = Une quatrième couleur arrive sur le tard

## The mode Strip

strip = Bande
about_strip = Des bandes tirées au hasard, l’une après l’autre. Résous-les dans le par pour allonger ta série. Pour apprendre, essaie le Voyage.
strip_progress = { $solves ->
    [0] Sept boîtes, une seule couleur
    [one] { $solves } résolue, série de { $streak } dans le par
   *[other] { $solves } résolues, série de { $streak } dans le par
    }

## The modes Grid and Wide

grid = Grille
about_grid = Un parcours de onze plateaux, du 5x5 au 25x25. Plus aucun groupe ? Tu passes au plateau suivant. Dès le 13x13, déplace la loupe avec la molette ou le curseur, fais-la glisser, ou pointe le petit plateau. Si tu perds, l’Analyse te montre à quel coup.
grid_is_new = Vide des plateaux toujours plus grands
wide = Horizon
about_wide = Un parcours de six plateaux à trois couleurs, du 21x3 au 56x8. Plus aucun groupe ? Tu passes au plateau suivant. Vide une colonne, et celles de droite comblent le trou. Si tu perds, l’Analyse te montre à quel coup.
wide_is_new = Vide des plateaux larges comme la fenêtre
wide_level = Horizon { $level }
title_wide = Horizon { $size }
run_progress = { $stars ->
    [one] { $shape } en cours, { $stars } étoile pour l’instant
   *[other] { $shape } en cours, { $stars } étoiles pour l’instant
    }
new_run_of = Nouveau parcours : { $mode }
about_a_whole_run = Lance un nouveau parcours. Annuler te rendra l’ancien
about_a_later_start = Pars d’une taille déjà atteinte, pour un parcours non classé
run_over = Fin du parcours
run_done_with_hints = Parcours terminé
run_done = Parcours terminé !
run_all_cleared = Tout est vidé !
run_figures = Total { $total } - { $cleared ->
    [one] { $cleared } vidé
   *[other] { $cleared } vidés
    } sur { $boards } - { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
    }
run_is_outside_the_records = Seul un parcours entier de tirages inédits est classé

## The mode Tide

tide = Marée
about_tide = Un plateau qui se remplit sans cesse par la droite. Résiste à un maximum de vagues. Pas de chrono : prends ton temps. Les records gardent tes cinq meilleures parties jouées sans indice ni vague annulée.
tide_is_new = Résiste aux vagues le plus longtemps possible
tide_in_play = Vague { $waves } en cours
tide_to_beat = { $waves ->
    [one] Ton record est de { $waves } vague
   *[other] Ton record est de { $waves } vagues
    }
waves = { $waves ->
    [one] { $waves } vague
   *[other] { $waves } vagues
    }
score = Score { $score }
best_waves = Record { $waves }
no_game_yet = Aucune partie
new_game = Nouvelle partie
new_best_tide = Nouveau record !
first_tide = Ton premier record
among_the_best = { $place ->
    [one] Ta meilleure partie
   *[other] Ta { $place }e meilleure partie
    }
seeded_sets_no_record = Graine fixée : pas de record
helped_sets_no_record = Non classée : indice ou annulation
game_sets_no_record = Partie non classée
no_record = Non classé
wave = Vague { $waves }
ahead_of_the_best = Record !
wave_in = Dans { $moves }
keep_free = Réservé
weather_at = { $weather } dès { $wave }
ripples = Clapotis
swell = Houle
surf = Rouleaux
storm = Tempête
flood = Déluge
tide_goal = Retire des groupes de 3 ou plus. Tous les 3 coups, une vague !
tide_advice = Seule une colonne vidée fait de la place : vise la rangée du bas
tide_comes_early = Plus aucun groupe ? La vague arrive aussitôt
too_full = Trop plein ! Vide { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
    } { $moves ->
    [1] en un coup
   *[other] en { $moves } coups
    }
overflowed = Marée haute ! Tu as résisté à
waves_held_back = { $waves ->
    [one] { $waves } vague
   *[other] { $waves } vagues
    }
best_so_far = { $waves ->
    [one] record { $waves } vague
   *[other] record { $waves } vagues
    }
old_best = ancien record { $waves }

## The mode Daily

daily = Défi
about_daily = Chaque jour, trois bandes et une grille, les mêmes pour tout le monde. Seul ton premier résultat sur chacune compte. Finis les quatre pour garder ta série.
title_daily = Défi du { $date }
daily_place = Défi { $level }/{ $boards }
daily_strip = Bande { $level }
practice = Exercice
daily_is_new = Quatre nouveaux plateaux
daily_is_begun = { $finished ->
    [one] { $finished } plateau fini sur { $boards }
   *[other] { $finished } plateaux finis sur { $boards }
    }
daily_is_done = Terminé ★{ $stars }
days_of_streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
    }
day_can_be_saved = { $finished } sur { $boards }. Finis-le aujourd’hui pour ta série
yesterday_can_be_saved = Celui d’hier compte encore
daily_done = Défi du jour terminé
day_not_played = { $date } - non joué
day_boards = { $date } - { $finished ->
    [one] { $finished } plateau
   *[other] { $finished } plateaux
    } sur { $boards }
day_stars = { $date } - { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
    } sur { $most_stars }
come_back_tomorrow = { $days ->
    [one] Série : { $days } jour. À demain !
   *[other] Série : { $days } jours. À demain !
    }
today_is_waiting = { $days ->
    [one] Série : { $days } jour. Le Défi d’aujourd’hui t’attend !
   *[other] Série : { $days } jours. Le Défi d’aujourd’hui t’attend !
    }
not_in_the_streak = Seul un Défi joué le jour même compte pour la série
share_day = Défi Boxshift du { $date } : { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
    } sur { $most_stars }
share_board = { $board } : { $result }
not_played = non jouée
result_copied = Résultat copié. Colle-le où tu veux
calendar = Calendrier
days_in_a_row = { $days ->
    [one] Jour de suite
   *[other] Jours de suite
    }
days_played = Jours joués
longest_streak = Record
played = Joués
earlier = Avant
later = Après
month = { $number ->
    [1] janv
    [2] févr
    [3] mars
    [4] avr
    [5] mai
    [6] juin
    [7] juil
    [8] août
    [9] sept
    [10] oct
    [11] nov
   *[12] déc
    }
weekday = { $number ->
    [1] lun
    [2] mar
    [3] mer
    [4] jeu
    [5] ven
    [6] sam
   *[7] dim
    }

## The mode Custom

custom = Perso
about_custom = Un plateau sur mesure : largeur, hauteur, couleurs et taille minimale des groupes. Il ne compte pas pour les records. Le bouton Nouveau en tire un autre du même genre.
custom_is_new = Crée ton propre plateau
title_custom = Perso { $size }
set_up = Configurer
width = Largeur
height = Hauteur
colors = Couleurs
least_group = Groupes
deals = Tirage
or_more = { $squares } ou plus
preset_classic = Classique
preset_quick = Rapide
preset_ribbon = Ruban
preset_rainbow = Bariolé
preset_giant = Géant
looking_for_a_fair_deal = Recherche d’un plateau faisable...
no_fair_deal = Presque impossible à vider. Essaie moins de couleurs, des groupes de 2 ou le tirage Hasard

## The mode Journey.

journey = Voyage
about_journey = Huit mondes, quatre-vingts niveaux et autant de découvertes. Chaque victoire ouvre le niveau suivant, et la fin du premier monde ouvre tous les autres. La carte donne accès à tous les niveaux ouverts.
title_journey = Voyage { $level }
journey_progress = Niveau { $level }, { $name }  ★{ $stars }
map = Carte
levels_won = Niveaux gagnés
level_is_locked = Gagne le niveau précédent pour ouvrir celui-ci
world_is_locked = Finis le premier monde pour ouvrir celui-ci
level_in_play = { $moves ->
    [0] { $name } - tu es ici
    [one] { $name } - tu es ici, { $moves } coup joué
   *[other] { $name } - tu es ici, { $moves } coups joués
    }
board_is_an_old_one = Voici ton ancien plateau. Pour celui du niveau : Menu, puis Nouveau
level_can_be_replayed = Avec indices. Rejoue via la carte
worlds_open = Tous les mondes sont ouverts !
world_done = { $world } : monde terminé !
numbered_world = { $number } { $world }
journey_figures = { $stars ->
    [one] { $stars } étoile sur { $most_stars }
   *[other] { $stars } étoiles sur { $most_stars }
    }
the_end = Fin
play_on = Continuer
journey_done = Voyage terminé !
journey_end_is_reached = Le bout du chemin
levels_are_waiting = { $levels ->
    [one] Bien joué ! { $levels } niveau t’attend encore
   *[other] Bien joué ! { $levels } niveaux t’attendent encore
    }
journey_is_perfect = Tout dans le par ! Les boîtes te tirent leur chapeau
journey_farewell = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
    } sur { $most_stars }. Merci d’avoir joué !

## Parts of the machine.

fault = { $part ->
    [saving] Pas de sauvegarde : { $cause }
    [sound] Pas de son : { $cause }
   *[gamepad] Pas de manette : { $cause }
    }
fault_in_short = { $part ->
    [sound] Pas de son : voir Options
   *[gamepad] Pas de manette : voir Options
    }
works_again = { $part ->
    [saving] La sauvegarde est rétablie
    [sound] Le son est rétabli
   *[gamepad] La manette fonctionne à nouveau
    }
not_saving = Non sauvegardé
narrow_screen =
    Le jeu dépasse de cet écran
    Pour tout voir : { $key }, ou Plein écran dans le menu
sound_is_slow = le périphérique n’a pas encore répondu
sound_was_lost = périphérique perdu ; le jeu tente de le retrouver
gamepad_connected =
    Manette connectée
    A : jouer, Start : menu
gamepad_disconnected = Manette déconnectée
cannot_copy = Impossible de copier : { $cause }
cannot_paste = Impossible de coller : { $cause }
cannot_load_file = Impossible de charger le fichier : { $cause }
cannot_load_text = Impossible de charger le texte : { $cause }
cannot_switch_full_screen = Impossible de changer d’affichage : { $cause }
cannot_export = Impossible d’exporter : { $cause }
cannot_open_link = Impossible d’ouvrir le lien : { $cause }
clipboard_is_empty = le presse-papiers est vide, ou ne contient rien qui ressemble à un plateau
not_a_plain_file = ce n’est pas un fichier ordinaire
system_error = { $kind ->
    [not_found] Fichier ou dossier introuvable
    [denied] Accès refusé
    [full] Espace disque insuffisant
    [read_only] Système de fichiers en lecture seule
   *[other] { $words }
    }

## Saving

another_copy_runs = Le jeu est déjà ouvert : cette fenêtre a sa propre partie
no_home_folder = aucun dossier personnel ; indique un dossier avec --data-dir
no_free_save = les { $most } fichiers de sauvegarde sont utilisés ou illisibles
save_was_taken = une autre fenêtre du jeu a pris le fichier
save_must_stay = le fichier existant doit rester intact
write_failed = { $error } (écriture de { $path })
save_is_unreadable = { $file } est laissé tel quel, car il est illisible : { $error }.
save_is_newer = { $file } est laissé tel quel, car il vient d’un Boxshift plus récent (format { $format }).
save_is_unmovable = { $file } est laissé tel quel, car il est endommagé et impossible à déplacer : { $error }.
save_was_kept_aside = { $file } a été mis de côté sous le nom { $aside }, car il est endommagé : { $damage }.
save_was_left_in_place = { $file } est inutilisable, car il est endommagé : { $damage }.
spare_is_used = La dernière sauvegarde valide le remplace.
no_spare = Aucune sauvegarde valide n’a été trouvée.
game_is_recovered = Cette partie est reprise de la dernière sauvegarde valide, et le reste est intact.
game_is_lost = Cette partie est perdue, mais le reste est intact.
exported = Exporté dans { $file }
imported_in_part = Importé, sauf ce qui est endommagé : { $damage }
import_is_newer = cette sauvegarde vient d’un Boxshift plus récent (format { $format })
import_is_damaged = cette sauvegarde est endommagée : { $damage }
import_is_too_large = le contenu dépasse { $mebibytes } Mio, c’est trop pour une sauvegarde
import_is_no_save = ce n’est pas une sauvegarde de Boxshift
damaged_game = dans la partie { $mode }, sauvegardée sous « { $name } », { $damage }
damaged_move = le tirage { $deal } contient un coup interdit : { $error }
damaged_value = le jeu n’a pas pu écrire une telle valeur pour « { $key } »
damaged_line = la solution d’un tirage ne le vide pas
damaged_position = sa position actuelle est hors de son historique

## Moves that are not allowed

not_a_box = sur cette bande, un coup est un numéro de boîte de 1 à { $boxes }
box_is_locked = cette boîte a un cadenas
box_is_asleep = cette boîte dort jusqu’à ce qu’une voisine change sa couleur
not_a_cell = sur une grille, un coup est une lettre de colonne et un numéro de rangée, comme a1
cell_is_outside = cette case est hors du plateau
cell_is_empty = cette case est vide
board_has_overflowed = le plateau a débordé, la partie est donc finie
group_is_too_small = il faut { $needs } carrés pour un groupe, et celui-ci en a { $has }

## Boards that cannot be read

line_and_column = ligne { $line }, colonne { $column }
read_at = { $place } : { $error }
read_too_long = le texte dépasse 64 Kio, c’est trop pour un plateau
read_empty = le texte est vide : il ne contient aucune case
read_workbook = c’est un classeur ou un autre fichier zip, pas du texte ; enregistre la feuille en CSV
read_other_puzzle = ce plateau appartient à l’autre casse-tête
read_unknown_prefix = « { $prefix }: » n’est pas un type de plateau ; utilise strip:, grid: ou classic:
read_several_boards = un deuxième plateau commence ici, sur { $count } en tout ; donne-les un par un, ou confie-les tous à boxshift solve
read_text_beside_row = « { $found } » est une rangée accompagnée de texte ; mets # devant ce texte, ou devant la ligne si ce n’est pas une rangée
read_list_of_cells = l’en-tête « { $found } » évoque une liste de cases ; écris une rangée du plateau par ligne, sans cet en-tête
read_not_a_cell = « { $found } » n’est pas une case ; écris les couleurs soit toutes avec un chiffre, soit toutes avec une lettre, et . pour une case vide
read_word = « { $found } » est pris pour un mot ; si ses lettres sont des couleurs, mets strip: ou grid: devant
read_error_value = « { $found } » est une erreur de tableur, pas une couleur
read_color_out_of_range = la couleur { $found } est hors limites ; ce plateau accepte de 0 à { $highest }
read_too_many_letters = il y a { $found } lettres différentes, soit trop de couleurs pour ce plateau ; si une ligne est un titre, mets # devant
read_strip_length = une bande a une rangée de 7 boîtes ou deux de 14, mais cette rangée en a { $found }
read_strip_rows = une bande a deux rangées au plus, mais une troisième commence ici
read_empty_box = une bande n’a pas de boîte vide
read_twist_on_grid = seule une bande peut avoir des variantes
read_ragged = rangées inégales : la rangée { $row } a une longueur de { $found }, contre { $expected } pour la première
read_size = le plateau fait { $width }x{ $height } ; il doit faire de 1 à { $widest } de large et de 1 à { $highest } de haut
read_wrong_size = une taille est indiquée ici, mais les rangées font { $width }x{ $height }
read_above_hole = le carré en { $cell } est au-dessus d’un trou
read_empty_column = la colonne { $column } du plateau est vide, mais il y a des carrés à sa droite
read_json = le JSON ou la liste est incorrect ou tronqué ici
read_json_shape = le JSON doit être une liste de rangées, ou un objet contenant "board"
read_seed_form = un identifiant Same Game avec « # » ne contient qu’une graine aléatoire ; donne la forme avec « : » (Game > Specific dans Puzzles)
read_cell_count = la taille indiquée est { $width }x{ $height }, mais le plateau a { $found ->
    [one] { $found } case
   *[other] { $found } cases
    }
read_id_colors = cet identifiant Same Game a { $found } couleurs, et Boxshift en accepte 6 au plus
read_no_same_game = ce lien ou cette sauvegarde ne contient aucun plateau Same Game
twist_is_unknown = la variante « { $name } » est inconnue ; les variantes sont ring, colors, locked, reach, goal et sleep
twist_is_repeated = la variante « { $name } » figure deux fois
twist_takes_no_value = la variante « { $name } » ne prend pas de valeur
twist_takes_colors = la variante « { $name } » attend 2, 3 ou 4, comme dans +colors=4
twist_takes_boxes = la variante « { $name } » attend des numéros de boîte de 1 à { $boxes }, comme dans +locked=2,5
twist_takes_letters = la variante « { $name } » attend sept lettres parmi b, l, r, s, f, p et x, comme dans +reach=bblrsfb
twist_needs_one_row = la variante « { $name } » ne convient qu’aux bandes d’une seule rangée
twist_takes_a_pattern = la variante « { $name } » attend une couleur de 0 à { $highest } pour chacune des { $boxes } boîtes, rangée par rangée
twist_takes_a_color = la variante « { $name } » attend une seule couleur de 0 à { $highest }, comme dans +sleep=1
juggler_needs_two = la boîte { $at } est un jongleur, x, et il lui faut deux voisines ; éloigne-la du bout, ou ajoute +ring

## Notes on how a board was read

note = Note : { $note }
more_notes = { $count ->
    [one] Il y a { $count } autre note. boxshift replay les affiche toutes.
   *[other] Il y a { $count } autres notes. boxshift replay les affiche toutes.
    }
note_line_left_out = ligne { $line } ignorée : « { $quote } »
note_row_labels_left_out = première colonne ignorée, prise pour les noms des rangées, dès « { $quote } » à la ligne { $line }
note_groups_of_three = lu avec des groupes de 3 ; pour des paires, mets classic: devant ou utilise --group 2
note_zero_is_a_color = 0 a été lu comme une couleur ; pour une case vide, écris . ou utilise --empty 0
note_maybe_heading = ligne { $line } lue comme des carrés ; si c’est un titre, un en-tête ou la taille du plateau, retire-la
note_maybe_row_numbers = première colonne lue comme des carrés ; si elle numérote les rangées, retire-la
note_maybe_two_boards = lu comme un seul plateau ; si un autre commence à la ligne { $line }, donne-les séparément
note_one_row = liste lue comme une seule rangée ; s’il y en a plusieurs, indique "width" à côté de "board"
note_option_not_used = c’est le préfixe du plateau qui décide de sa lecture, et non --group ou --empty
note_other_scoring = ici, un groupe de n rapporte (n-2)^2, et non (n-1)^2 comme le demande le s1 de l’identifiant
note_moves_left_out = voici le plateau de départ de la partie sauvegardée, sans ses coups

## In a browser

seed_is_no_number = sa graine doit être un nombre entier, comme dans ?seed=7
browser_refuses = le navigateur ne l’autorise pas
storage_is_blocked = le navigateur bloque le stockage de ce site. Pour garder tes parties, utilise Exporter, dans Plus > Ta sauvegarde
storage_is_full = le stockage du navigateur pour ce site est plein. Pour garder tes parties, utilise Exporter, dans Plus > Ta sauvegarde
new_release_is_ready = Une nouvelle version est prête. Recharge la page pour l’obtenir
how_to_play = Bande : un clic change la couleur d’une boîte et de ses voisines. Mets tout de la même couleur. Grille : vide le plateau par groupes de trois carrés ou plus.
turn_sideways = Tourne ton téléphone à l’horizontale pour agrandir l’image.
licenses = Licences

## The worlds and levels of the Journey

world_basics = Prairie
level_basics_1 = Jamais deux sans trois
advice_basics_1 = Clique sur la boîte bleue du milieu, et tout sera de la même couleur
level_basics_2 = Par le bon bout
advice_basics_2 = Une boîte du bout n’a qu’une voisine. Toute couleur peut gagner
level_basics_3 = Toc toc
advice_basics_3 = Le rouge passe d’abord au violet, et ensuite seulement au bleu
level_basics_4 = Mur mitoyen
advice_basics_4 = Le milieu a deux crans de retard. Deux clics peuvent se le partager
level_basics_5 = Seule contre toutes
advice_basics_5 = Et si l’intruse avait raison depuis le début ?
level_basics_6 = Mine de rien
advice_basics_6 = La boîte du milieu semble bonne. Après trois crans, elle le sera encore
level_basics_7 = Un brin de ménage
advice_basics_7 = Pousse le désordre vers le bout le plus proche : sa boîte rangera tout
level_basics_8 = Du balai !
advice_basics_8 = Pars de la gauche. Corrige chaque boîte en jouant sa voisine de droite
level_basics_9 = Le dernier mot
advice_basics_9 = La dernière boîte a la bonne couleur. Balaie le reste, trois par trois
level_basics_10 = Un air de déjà-vu
advice_basics_10 = Assortis les deux boîtes de chaque bout. La suite, tu la connais

world_ring = Lagon
level_ring_1 = La boucle est bouclée
advice_ring_1 = La corde rend les deux bouts voisins. Trouve trois boîtes à la suite
level_ring_2 = Tope là !
advice_ring_2 = Un clic sur un bout change aussi l’autre bout
level_ring_3 = Un peu à côté
advice_ring_3 = Un anneau n’a ni milieu ni bouts. Compte les boîtes violettes
level_ring_4 = Sans queue ni tête
advice_ring_4 = Désormais, chaque clic change trois boîtes. Seul le violet peut gagner
level_ring_5 = Tournez manège
advice_ring_5 = Imagine la boîte 1 au milieu. Trois crans la laissent telle quelle
level_ring_6 = Les opposés s’attirent
advice_ring_6 = Les deux intruses se corrigent l’une l’autre, en passant par la corde
level_ring_7 = Ricochets
advice_ring_7 = Pars d’un bout, et rebondis en sautant une boîte sur deux
level_ring_8 = Miroir, mon beau miroir
advice_ring_8 = Le violet gagne. Corrige la boîte 2, puis fais pareil de ses deux côtés
level_ring_9 = Tope là, bis
advice_ring_9 = Un clic au milieu, et tu retrouves une forme connue
level_ring_10 = Comme on se retrouve !
advice_ring_10 = Garde le milieu, et pousse les mauvaises couleurs vers les deux bouts

world_locks = Château
level_locks_1 = Le trône
advice_locks_1 = Une boîte à cadenas ne se joue pas. Mais doit-elle vraiment changer ?
level_locks_2 = Coup de coude
advice_locks_2 = Un cadenas arrête les clics, pas les coups de coude des voisines
level_locks_3 = La clé est chez la voisine
advice_locks_3 = Une seule voisine peut changer la boîte à cadenas. Commence par elle
level_locks_4 = Si près du but
advice_locks_4 = Un clic suffirait, mais un cadenas l’interdit. Change plutôt les bouts
level_locks_5 = Au pied du mur
advice_locks_5 = Aucun clic n’atteint le milieu du mur. Tout doit prendre sa couleur
level_locks_6 = Tours de garde
advice_locks_6 = Laisse les deux tours telles quelles, et avance vers le centre
level_locks_7 = La doublure
advice_locks_7 = Jouer les boîtes 3, 4 et 5 gagnerait. Les bouts peuvent remplacer la 4
level_locks_8 = Tous pour un
advice_locks_8 = Et si toutes les autres recevaient un clic chacune ?
level_locks_9 = Aux oubliettes
advice_locks_9 = Le milieu ne change que par son propre clic. Seul le bleu peut gagner
level_locks_10 = Chambre à part
advice_locks_10 = Mets d’abord la chambre du centre en violet, puis vois ce qui reste

world_reach = Canyon
level_reach_1 = C’est par là !
advice_reach_1 = Un clic change la boîte elle-même, et celles qu’elle montre du doigt
level_reach_2 = Écho
advice_reach_2 = Un panneau marqué 2 saute la voisine et atteint la boîte d’après
level_reach_3 = Sans les mains !
advice_reach_3 = Une boîte sans mains ne change qu’elle-même : garde-la pour la fin
level_reach_4 = Au fil de l’eau
advice_reach_4 = Toutes les mains pointent à droite. Joue la première boîte non rouge
level_reach_5 = Pair ou impair
advice_reach_5 = Boîtes paires et impaires s’ignorent, et les impaires sont déjà d’accord
level_reach_6 = Les deux font la paire
advice_reach_6 = Chaque clic change une paire. Prends les six violettes deux par deux
level_reach_7 = Dos à dos
advice_reach_7 = Aucune main ne montre le milieu. Garde sa couleur, et va vers les bouts
level_reach_8 = Signaux de fumée
advice_reach_8 = Les deux panneaux sautent leurs voisines et atteignent le mur
level_reach_9 = L’étoile du shérif
advice_reach_9 = Deux clics suffisent pour atteindre les six boîtes bleues. Lesquels ?
level_reach_10 = Prise à revers
advice_reach_10 = Seul le bleu peut gagner. Qui peut atteindre les bouts cadenassés ?

world_patterns = Jardin
level_patterns_1 = Premier bourgeon
advice_patterns_1 = Donne à chaque boîte la couleur de sa carte
level_patterns_2 = Bas les masques !
advice_patterns_2 = Oublie les couleurs. Compte les crans entre chaque boîte et sa carte
level_patterns_3 = Tournesol
advice_patterns_3 = Pas de cartes, mais une couleur de plus : bleu, puis jaune, puis rouge
level_patterns_4 = Retourner la terre
advice_patterns_4 = La boîte du milieu est bonne, mais elle doit faire un tour complet
level_patterns_5 = En coup de vent
advice_patterns_5 = Il faut un cran à chaque boîte, et trois clics couvrent les sept
level_patterns_6 = Minute, papillon !
advice_patterns_6 = Chasse d’abord le violet du bout, puis fais le ménage derrière lui
level_patterns_7 = Rotation des cultures
advice_patterns_7 = Un cran pour le rouge, deux pour le violet, où les clics se chevauchent
level_patterns_8 = Deux et deux font zéro
advice_patterns_8 = À quatre couleurs, deux crans plus deux crans ne changent rien
level_patterns_9 = Rempotage
advice_patterns_9 = La troisième boîte en partant d’un bout peut être changée seule
level_patterns_10 = Remonter le temps
advice_patterns_10 = À quatre couleurs, reculer d’un cran revient à avancer de trois

world_two_rows = Toits
level_two_rows_1 = À vous l’antenne
advice_two_rows_1 = Un clic change aussi la boîte du dessus ou du dessous, en forme de T
level_two_rows_2 = L’heure du T
advice_two_rows_2 = Deux T s’emboîtent ici : l’un à l’envers, l’autre coupé par le bord
level_two_rows_3 = Château d’eau
advice_two_rows_3 = Là où deux T se chevauchent, les boîtes changent deux fois
level_two_rows_4 = Fermeture éclair
advice_two_rows_4 = Ici, aucun T n’en chevauche un autre. Commence par une pointe
level_two_rows_5 = Duplex avec vue
advice_two_rows_5 = L’un des T demande un clic, et l’autre deux
level_two_rows_6 = Chambre à louer
advice_two_rows_6 = Trois crans ne laissent aucune trace. Regarde entre les piliers
level_two_rows_7 = Jean qui rit, Jean qui pleure
advice_two_rows_7 = À deux couleurs, deux changements s’annulent et laissent un trou
level_two_rows_8 = Côté cour
advice_two_rows_8 = Il y a aussi une chambre entre ces piliers, si tu fais le tour
level_two_rows_9 = Suivi à la trace
advice_two_rows_9 = En haut, c’est le fouillis, mais chaque T laisse son pied en bas
level_two_rows_10 = Ville Lumière
advice_two_rows_10 = Quatre boîtes peuvent rester comme elles sont

world_sleepers = Neige
level_sleepers_1 = Le marchand de sable
advice_sleepers_1 = Une boîte qui devient violette s’endort, et ne peut plus être jouée
level_sleepers_2 = Debout là-dedans !
advice_sleepers_2 = Un clic sur sa voisine change la couleur d’une dormeuse et la réveille
level_sleepers_3 = Couche-tard
advice_sleepers_3 = Une boîte demande deux clics. Fais-les avant qu’on ne l’endorme
level_sleepers_4 = Chacun son tour
advice_sleepers_4 = Ici, le bleu dort. Il faut deux clics au milieu, et une sieste entre eux
level_sleepers_5 = Effet boule de neige
advice_sleepers_5 = Chaque boîte peut réveiller celle qu’elle montre du doigt
level_sleepers_6 = Le chat qui dort
advice_sleepers_6 = Si le côté gauche s’endort, personne ne le réveillera. N’y touche pas
level_sleepers_7 = La nuit porte conseil
advice_sleepers_7 = Les deux boîtes à jouer dorment. Avance d’abord chaque boîte d’un cran
level_sleepers_8 = Encore cinq minutes
advice_sleepers_8 = Il faut trois clics sur la boîte 2. Si elle dort, la 1 peut la réveiller
level_sleepers_9 = Frère Jacques
advice_sleepers_9 = Seules deux boîtes veillent. Chacune en réveille deux, à jouer ensuite
level_sleepers_10 = Réveil en fanfare
advice_sleepers_10 = Chaque boîte a son rôle à jouer avant que le village se rendorme

world_painters = Foire
level_painters_1 = Peinture fraîche
advice_painters_1 = Un peintre donne sa propre couleur à ses deux voisines
level_painters_2 = Tour de passe-passe
advice_painters_2 = Les voisines d’un jongleur échangent leurs couleurs. Réunis les bleues
level_painters_3 = Patate chaude
level_painters_4 = La touche finale
advice_painters_4 = Le peintre recouvre tout désordre à ses côtés : joue-le en dernier
level_painters_5 = La porte à côté
advice_painters_5 = Chaque lancer avance de deux places, et l’anneau en compte sept
level_painters_6 = Toile de fond
advice_painters_6 = Seule la dernière couche se voit. Par quelle couleur faut-il finir ?
level_painters_7 = Travail à la chaîne
advice_painters_7 = Les jongleurs peuvent apporter au peintre les couleurs éloignées
level_painters_8 = En piste, les artistes !
advice_painters_8 = Un peintre se réveille avec une nouvelle couleur. Le bleu gagnera
level_painters_9 = Ni vu ni connu
advice_painters_9 = Amène chaque mauvaise couleur à un bout, puis lance-la près du peintre
level_painters_10 = Le bouquet final
advice_painters_10 = Un seul violet, un seul bleu. Protège-les pendant leur traversée
