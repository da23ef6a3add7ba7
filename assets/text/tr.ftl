# All that the window says, in Turkish. It is model-written, and no native speaker has read it.
# en.ftl says where each message stands, and docs/translating.md how to correct this file.
#
# The player is addressed as "sen".
# No suffix is attached to a blank, since its vowel harmony is unknown.
# The window turns i into İ, so foreign words that have an i are written in capitals: SHIFT, GRID:, +RING.
# box: kutu; square: kare; strip: şerit; grid: ızgara; board: tahta; move: hamle; click: tıklama, tıklamak
# shift: değişim, değiştirmek; group: grup; remove: patlatmak; clear: temizlemek; par: hedef; goal: kart
# run: tur; deal: dağıtım; streak: seri; hint: ipucu; review: analiz; twist: sürpriz; level: bölüm
# score: puan; record: rekor; wave: dalga; undo: geri al; redo: ileri al; retry: baştan; reset: yenile
# next: sonraki; resume: devam; back: geri; sign: tabela; painter: boyacı; juggler: jonglör; seed: tohum
# a clear (the moves): çözüm; at par: tam hedefte; sets no record: rekor dışı, rekor sayılmaz; fair: adil

## The language itself

language_name = Türkçe
first_weekday = 1

## The window's title.

game_name = Boxshift
win_screen = Kazandın
title_moves = { $moves } hamle, hedef { $par }
title_unsolvable = { $moves } hamle, çözümsüz
title_cleared = { $shape } temizlendi
title_score = { $score } puan
title_run = tur toplamı { $total }
title_dealing = dağıtılıyor
title_hinted = ipucuyla
title_stuck = hamle kalmadı
title_wave = dalga { $waves }
title_overflowed = oyun bitti

## Buttons

undo = Geri al
redo = İleri al
retry = Baştan
reset = Yenile
next = Sonraki
start = Başla
new_run = Yeni tur
hint = İpucu
review = Analiz
menu = Menü
back = Geri
resume = Devam
more = Diğer
options = Ayarlar
records = Rekorlar
help = Yardım
full_screen = Tam ekran
copy = Kopyala
paste = Yapıştır
share = Paylaş
exit = Çıkış
ok = Tamam
new_strip = Yeni
name_and_key = { $name } ({ $key })
sound_on = Ses açık
sound_off = Ses kapalı
about_redo = Geri aldığın hamleyi yeniden yap
about_review = Izgarayı kaybettiren hamleyi ya da şeridin kısa çözümünü gör
about_switch = Diğer bulmacaya geç. Buradaki oyunun seni bekler
about_copy = Bu tahtayı tek satırlık metin olarak kopyala
about_copy_link = Bu tahtanın linkini kopyala
about_paste = Panodaki tahtayı oyna ya da pencereye bir dosya bırak
about_sound = Sesi aç ya da kapat
about_full_screen = Oyunu tüm ekrana yay ya da pencereye dön
badge_new = Yeni
card_line = { $mode }: { $progress }
badge_wins = { $wins } zafer
badge_best = Rekor { $waves }
part_of = { $part }/{ $whole }

## Why a button does nothing now

nothing_to_undo = Geri alınacak hamle yok
nothing_to_redo = İleri alınacak hamle yok
no_move_yet = Henüz hamle yapmadın
not_finished = Bu tahta henüz bitmedi
level_not_reached = Önce bu bölüme ulaşmalısın
day_not_reached = O gün henüz gelmedi
is_already_won = Bu tahta zaten kazanıldı
no_result_yet = Önce günlük bir tahtayı bitir
review_needs_a_longer_win = Analiz, hedeften uzun çözümler içindir
tide_has_no_review = Gelgit modunda Analiz yok

## Questions before what has a cost

ask_to_review = Tahta bitmeden analiz edilsin mi?
review_costs_a_run = Bu, ipucu sayılır: tahtadan en fazla bir yıldız alırsın ve bu turda rekor kıramazsın.
review_costs_stars = Bu, ipucu sayılır: tahtadan en fazla bir yıldız alırsın ve rekor kıramazsın.
ask_to_undo_a_wave = Dalganın öncesine dönülsün mü?
undo_costs_a_game = Sonrasını gördüğün için bu oyunda rekor kıramazsın.
undo_costs_playing_on = Sonucun geçerli kalır ama devamında rekor kıramazsın.
review_anyway = Yine de analiz et
undo_anyway = Yine de geri al
retry_anyway = Yine de baştan başla

## Keys, and what the help calls their actions

enter_key = Enter
escape_key = Esc
tab_key = Tab
space_key = Boşluk
arrow_keys = Yön tuşları
arrows_or_letters = Oklar / { $keys }
pad_and_stick = D-pad, analog
with_control = Ctrl+{ $key }
with_command = Cmd+{ $key }
with_control_and_command = Ctrl+Cmd+{ $key }
move_action = Hareket
play_action = Oyna
preview_action = Önizleme
hold_shift = SHIFT basılı
hold_a_trigger = LT, RT basılı
box_action = Kutuya tıkla
reset_action = Yeniden dağıt
switch_action = Şerit / Izgara
back_action = Kapat, geri al
copy_action = Kopyala
paste_action = Yapıştır
menu_by_mouse = Sağ tık: menü
menu_by_touch = Uzun bas: menü
menu_by_key = { $key }: menü

## The Strip screen

strip_status = Hamle { $moves }  Hedef { $par }
strip_goal = Tüm kutuları aynı renk yap
strip_pattern_goal = Her kutuyu kartındaki renge getir
times_clicked = ×{ $clicks }
moves = Hamle
par = Hedef
strip_hint = { $clicks ->
    [1] İşaretli kutuya tıkla ve kazan
   *[other] İşaretli kutuya tıkla: { $clicks } hamle kaldı
    }
hint_is_on_key = Takıldın mı? İpucu için { $key } tuşuna bas
hint_is_in_the_menu = Takıldın mı? Menüde ipucu var
strip_is_unsolvable = Bu şeridin çözümü yok
strip_is_spoiled = Eyvah, artık çözülemez! { $undos } hamle geri al
strip_is_stuck = Tıklanacak kutu yok. { $undos } hamle geri al
undo_moves = { $undos } kez geri al

## The reason for a hint on a strip.

because_all_else_spoils = Başka hangi kutuya tıklasan şerit çözümsüz kalır
because_only_it_changes = { $at }. kutuyu yalnızca bu tıklama değiştirebilir
because_only_it_matches = { $left }. ve { $right }. kutuları yalnızca bu tıklama aynı renge getirebilir
because_it_wakes = Bu hamle, tıklaman gereken { $at }. kutuyu uyandırır
because_it_would_sleep = Şimdi tıkla: { $at }. kutuya tıklarsan bu kutu uykuya dalar
because_it_loads = Bu hamle, bir boyacıya ihtiyacı olan { $color ->
    [red] kırmızıyı
    [purple] moru
    [blue] maviyi
   *[yellow] sarıyı
    } verir
because_it_sweeps = { $color ->
    [red] Kırmızı
    [purple] Mor
    [blue] Mavi
   *[yellow] Sarı
    } olmayan en soldaki kutuyu değiştirir, onun soluna dokunmaz
because_it_sweeps_to_the_goal = Onay işareti olmayan en soldaki kutuyu değiştirir, onun soluna dokunmaz
because_it_aims_for = { $color ->
    [red] Kırmızıya
    [purple] Mora
    [blue] Maviye
   *[yellow] Sarıya
    } oyna: hiçbir renk daha az tıklamayla kazandırmaz

## The twists

ring = Halka
locks = Kilit
hands = Eller
goals = Kartlar
two_rows = İki sıra
sleepers = Uykucu
painters = Boyacı
jugglers = Jonglör
about_ring = Halka: iki uç aynı ipi tutar ve birbirine komşudur
about_lock = Kilit: bu kutuyu yalnızca komşuları değiştirebilir
about_reach = Eller, değişecek kutuları gösterir. Tabela iki kutu öteye uzanır
about_goal = Kart: her kutu, kartındaki renge gelmeli
about_two_colors = İki renk: ikinci değişim, ilkini geri çevirir
about_four_colors = Dört renk: mavi sarıya, sarı da kırmızıya döner
about_two_rows = İki sıra: tıklama, üstteki ya da alttaki kutuyu da değiştirir
about_sleepers = { $color ->
    [red] Kırmızı
    [purple] Mor
    [blue] Mavi
   *[yellow] Sarı
    } kutular uyur. Renkleri değişmeden onlara tıklayamazsın
about_painters = Boyacı kendi rengini korur, komşularını da o renge boyar
about_jugglers = Jonglör kendi rengini korur, iki komşusu renklerini takas eder

## The Grid screen

grid_goal = En az { $least } karelik grupları patlat, hiç kare kalmasın
level = Bölüm { $level }
points = +{ $points }
squares_left = Kalan { $squares }
run_total = Toplam { $total }
mark_near_miss = Kalan ≤{ $squares }
mark_near_miss_in_short = ≤{ $squares }
squares_in_all = ={ $squares }
mark_clear = Temizle
mark_hinted = İpucu aldın
grid_par = Hedef { $par }
no_par = Hedef yok
searching = İpucu aranıyor...
search_failed = İpucu aranamadı
hint_clears = Bu hamle çözüme götürür
hint_lost =
    Artık temizlenemez
    { $undos } hamle geri al
hint_lost_for_good =
    Artık temizlenemez
    Dönüş yolu bulunamadı
hint_unknown =
    Çözüm bulunamadı
    Sanırım en iyisi bu
hint_lost_in_short = Temizlenemez: { $undos } kez geri al
hint_lost_for_good_in_short = Artık temizlenemez
hint_unknown_in_short = Çözüm bulunamadı. Bunu dene
hint_wave_fits = Bu dalga için en iyi hamle
hint_wave_overflows = Artık vaktinde yer açılamaz
preview_of_a_move = Bu hamleden sonra
preview_of_a_clear = Bu hamle tahtayı temizler
preview_of_no_moves = Bu hamleyle grup kalmaz
preview_of_a_wave = Bu hamle ve dalgadan sonra
preview_of_an_overflow = Bu hamleden sonra dalga sığmaz
preview_by_long_press = Sonucu görmek için bir grubu basılı tut
preview_by_shift = Sonucu görmek için SHIFT tuşunu basılı tut
preview_by_trigger = Sonucu görmek için bir tetiği basılı tut
run_sets_no_record = Bu tur rekor dışı
no_moves_left = Hamle kalmadı
already_stuck = Hiç hamle yok
lost_figures = { $squares } kare kaldı - { $score } puan
played_with_hints = İpucuyla oynandı
ask_for_review = Analiz et
next_board_in = { $shape } geliyor: { $seconds }
results_in = Sonuçlar geliyor: { $seconds }
dealing = { $shape } dağıtılıyor...
strip_dealt_plain = Bu sürprizlerle dağıtım yapılamadı, işte sade bir şerit
grid_dealt_unchecked = Bu türde adil bir tahta bulunamadı, bu tahta temizlenemeyebilir
board_copied = Tahta kopyalandı
deal_copied = Tahtanın ilk hali kopyalandı
link_copied = Link kopyalandı
deal_link_copied = İlk halin linki kopyalandı
board_is_as_left = Bu tahtaya başlamıştın, kaldığın yerdesin
loaded = Yüklenen tahta

## The Win screen

you_win = Kazandın!
solved = Çözüldü
was_already_won = Bu tahta zaten kazanılmıştı
strip_figures = { $moves } hamle - hedef { $par }
cleared_figures = { $score } puan - hedef { $par }
cleared_figures_without_par = { $score } puan
no_record_with_hints = İpucu aldın: rekor sayılmaz
seeded_is_not_kept = Tohumlu oyun: yıldızlar sayılmaz
loaded_is_not_kept = Yüklenen tahta: yıldız sayılmaz
practice_is_not_kept = Alıştırma: yıldızlar sayılmaz
custom_is_not_kept = Özel tahta: yıldızlar sayılmaz
hinted_is_not_kept = İpucu aldın. Yıldızlar sayılmaz
new_best_streak = Seri rekoru: { $streak } kez tam hedef
new_best_score = Yeni puan rekoru!
new_best_run = Yeni tur rekoru!

## Review

play_from = { $number }. hamleye dön
can_clear = Çözüm var
unknown = Belirsiz
lost = Çözüm yok
review_had_no_clear = Bu tahta zaten çözümsüzdü
review_no_move_lost_it = Hata senin hamlelerinde değil
review_lost_at = { $lost }. hamle kaybettirdi
review_clear_before = Yeşil çerçeveli hamle daha iyi
review_lost_by = En geç { $lost }. hamlede kaybettin
review_lost_between = Hata { $doubt }. ile { $lost }. hamle arasında
review_still_clear = Tahta hâlâ temizlenebilir
review_not_lost = Kaybettiren bir hamle yok
review_knows_no_clear = Bilinen bir çözüm yok
review_clear_until = { $doubt }. hamleden önce çözüm vardı
review_is_searching = Arama sürüyor...
review_is_done = Arama ancak bu kadarını buldu
review_is_cleared = Bu tahtayı temizledin
review_a_clear = { $number }. hamleden başlayan çözüm
review_par_line = Hedefi belirleyen çözüm
review_move_of = Hamle { $number }/{ $moves }
your_line = Sen
clear_line = Çözüm
next_move = Sonraki hamle
playing_on_is_a_hint = Yardım aldın, devam edersen ipucu sayılır
playing_on_costs_the_run = Devam etmek ipucu sayılır, bu turda rekor kıramazsın
your_clicks = Sen: { $clicks }
shortest_clicks = En kısa: { $clicks }
first_detour = En kısa yoldan { $number }. hamlede saptın
clicks_cancelled = { $at }. kutudaki { $clicks } tıklama birbirini götürdü
color_was_nearer = { $chosen ->
    [red] Kırmızıya
    [purple] Mora
    [blue] Maviye
   *[yellow] Sarıya
    } oynadın ama { $nearest ->
    [red] kırmızı
    [purple] mor
    [blue] mavi
   *[yellow] sarı
    } daha yakındı
about_comparison = Her sayı bir kutu. Sapmaların altı çizili
retry_counts_as_a_hint = Çözümü gördün, artık baştan başlamak ipucu sayılır

## Options

sound = Ses
on = Açık
off = Kapalı
about_sound_on = Her yerin kendi ezgisi var, efektler de ona eşlik eder
about_sound_off = Sessizlik
effects = Efekt
music = Müzik
about_effects = { $steps ->
    [0] Efektler kapalı
   *[other] Efekt düzeyi: { $steps }/{ $most }
    }
about_music = { $steps ->
    [0] Müzik kapalı
   *[other] Müzik düzeyi: { $steps }/{ $most }
    }
motion = Animasyon
full_motion = Açık
less_motion = Kapalı
about_full_motion = Kutular bakar ve döner. Kareler patlar, düşer ve sallanır
about_less_motion = Hiçbir şey kıpırdamaz
palette = Renkler
arcade = Retro
high_contrast = Yüksek kontrast
about_arcade = Her rengin kendine özgü bir şekli ve parlaklığı var
about_high_contrast = Daha canlı renkler, siyah beyaz şekiller ve koyu bir manzara
deals_of_new_runs = Yeni tur dağıtımı
normal = Normal
expert = Uzman
unfiltered = Rastgele
about_normal = Bir hamle sonrasını düşünerek temizleyebileceğin tahtalar
about_expert = Her tahta temizlenebilir ama çoğu sıkı bir plan ister
about_unfiltered = Tamamen şans: tahta temizlenemeyebilir, hedefi de yoktur
all_is_saved = Her değişiklik anında kaydedilir
language = Dil
about_language = Oyunun dilini seç
system_language = Sistem dili: { $name }

## Records

overview = Genel
solved_count = Çözülen
at_par = Tam hedefte
streak = Seri
best_streak = En uzun seri
stars = Yıldızlar
stars_of = ★{ $stars }/{ $most_stars }
best = Rekor
clears = Çözülen
best_runs = En iyi turlar
no_runs_yet = İpucu almadan bir tur bitir
cleared_count = { $cleared } çözüldü

## The save

your_save = Oyun kaydın
about_your_save = Oyunlarını dışa veya içe aktar ya da rekorları sil
export = Dışa aktar
about_export = Tüm oyunlarını ve rekorlarını başka bir cihaz ya da tarayıcı için dosyaya kaydet
import = İçe aktar
about_import = Dışa aktarılmış bir dosyadaki oyunları ve rekorları buradakilere ekle
drop_to_import = İçe aktarmak için kayıt dosyasını bu pencereye bırak
imported = İçe aktarıldı. Oyunlar ve rekorlar seninkilere eklendi
nothing_to_import = Bu kayıttaki her şey sende zaten var
clear_records = Rekorları sil
about_clear_records = Yıldızları, en iyi puanları ve serileri sıfırla
ask_to_clear_records = Tüm rekorlar silinsin mi?
clearing_costs_the_records = Tüm yıldızlar, en iyi puanlar ve seriler kalıcı olarak silinir. Süren oyunlar ve açılan bölümler kalır.
records_cleared = Rekorlar silindi

## Help.

rules_tab = Kurallar
twists_tab = Sürprizler
mode_tab = Bu mod
keys_tab = Tuşlar
gamepad_tab = Oyun kolu
help_click = Tıkladığın kutu ve komşuları sıradaki renklerine geçer
help_order = Renkler hep bu sırayla döner durur
help_goal = Tüm kutuları aynı renk yap, hangi renk olduğu fark etmez
help_pattern = Kutularla bu deseni oluştur
strip_par = Hedef { $par }
help_strip_par = Hedef, çözüm için gereken en az tıklama sayısıdır
help_hints = İpucuyla kazanırsan tek yıldız alırsın ve rekor kıramazsın
help_stars = Her tahta en fazla üç yıldız kazandırır
help_any_win = Herhangi bir çözüm
help_near_par = En çok hedef + 3
help_at_par = Tam hedefte
help_groups = En az { $least } bitişik kareyi patlat. Üstlerindeki kareler aşağı düşer
help_columns = Bir sütun boşalınca sağındakiler sola kayar
help_clear = Kazanmak için hepsini patlat. Hiçbir rengi grup olamayacak kadar azaltma
help_score = Büyük grup, bol puan! Tahtayı temizlemek de 1000 puan getirir
help_grid_par = Hedef, oyunun bulduğu iyi bir çözümün puanıdır
help_near_miss = Kalan en çok { $squares }
help_a_clear = Temiz tahta
help_a_clear_at_par = Temiz + hedef puan
waves_tab = Dalgalar
help_room = En az 3 karelik grupları patlat. Sütun boşaltarak yer aç
help_waves = Her üç hamlede bir dalga gelir. Grup kalmazsa hemen gelir
help_overflow = Dalga sığmazsa oyun biter. Süre sınırı yoktur
help_weather = Hava sertleştikçe dalgalar zorlaşır, gruplar küçülür
help_fourth_color = Oyun ilerleyince dördüncü bir renk gelir

## The mode Strip

strip = Şerit
about_strip = Art arda rastgele şeritler. Hedef hamle sayısında çözerek seri yakala. Nasıl yapıldığını öğrenmek için Serüven modunu dene.
strip_progress = { $solves ->
    [0] Yedi kutuyu aynı renk yap
   *[other] { $solves } zafer, tam hedef serisi: { $streak }
    }

## The modes Grid and Wide

grid = Izgara
about_grid = On bir tahtalık tur: ilki 5x5, sonuncusu 25x25. Grup kalmayınca sıradaki gelir. 13x13 ve üstünde büyüteci tekerlekle, imleçle, sürükleyerek ya da küçük tahtada gezinerek kaydır. Kaybedersen Analiz hatanı gösterir.
grid_is_new = Gitgide büyüyen tahtaları temizle
wide = Geniş
about_wide = Üç renkli altı tahtalık tur: ilki 21x3, sonuncusu 56x8. Grup kalmayınca sıradaki gelir. Bir sütunu boşaltırsan sağındakiler sola kayar. Kaybedersen Analiz hatanı gösterir.
wide_is_new = Pencere boyu tahtaları temizle
wide_level = Geniş { $level }
title_wide = Geniş { $size }
run_progress = { $shape } sürüyor, şimdilik { $stars } yıldız
new_run_of = Yeni { $mode } turu
about_a_whole_run = Yeni bir tura başla. Eskisine Geri al düğmesiyle dönebilirsin
about_a_later_start = Ulaştığın bir boyuttan başla. Bu tur, en iyi turlara girmez
run_over = Tur bitti
run_done_with_hints = Tur tamamlandı
run_done = Tur tamamlandı!
run_all_cleared = Hepsi tertemiz!
run_figures = Toplam { $total } - { $cleared }/{ $boards } temizlendi - { $stars } yıldız
run_is_outside_the_records = En iyi turlara yalnızca yeni dağıtılmış tam turlar girer

## The mode Tide

tide = Gelgit
about_tide = Sağdan durmadan dolan tek bir tahta. Olabildiğince çok dalgaya dayan. Süre sınırı yok, acele etme. En iyi beş oyunun rekorlara yazılır ama ipucu aldığın ya da bir dalgayı geri aldığın oyunlar sayılmaz.
tide_is_new = Dalgalara dayanabildiğin kadar dayan
tide_in_play = Oyun sürüyor, dalga { $waves }
tide_to_beat = Rekorun { $waves } dalga
waves = { $waves } dalga
score = { $score } puan
best_waves = Rekor { $waves }
no_game_yet = Henüz yok
new_game = Yeni oyun
new_best_tide = Yeni rekor kırdın!
first_tide = İlk rekorun
among_the_best = En iyi { $place }. oyunun
seeded_sets_no_record = Tohumlu oyun: rekor sayılmaz
helped_sets_no_record = Yardım aldın: rekor sayılmaz
game_sets_no_record = Bu oyun rekor dışı
no_record = Rekor dışı
wave = Dalga { $waves }
ahead_of_the_best = Yeni rekor
wave_in = Dalgaya { $moves }
keep_free = Boş tut
weather_at = { $weather }: { $wave }
ripples = Meltem
swell = Poyraz
surf = Lodos
storm = Fırtına
flood = Tufan
tide_goal = En az 3 karelik grupları patlat. Üç hamlede bir dalga gelir
tide_advice = Yalnızca boşalan sütun yer açar, en alt sıraya odaklan
tide_comes_early = Hiç grup kalmazsa dalga hemen gelir
too_full = Yer yok! { $moves ->
    [1] Bu hamlede
   *[other] { $moves } hamlede
    } { $columns } sütun boşalt
overflowed = Deniz taştı. İşte sonucun:
waves_held_back = { $waves } dalga
best_so_far = rekor { $waves } dalga
old_best = eski rekor { $waves }

## The mode Daily

daily = Günlük
about_daily = Her gün üç şerit ve bir ızgara, herkese aynısı. Her birinde ilk sonucun geçerlidir. Serini sürdürmek için dördünü de bitir.
title_daily = Günlük { $date }
daily_place = Günlük { $level }/{ $boards }
daily_strip = Şerit { $level }
practice = Alıştırma
daily_is_new = Bugün dört yeni tahta var
daily_is_begun = { $boards } tahtadan { $finished } tanesi bitti
daily_is_done = Bitti ★{ $stars }
days_of_streak = Seri: { $days } gün
day_can_be_saved = { $finished }/{ $boards }. Seri için bugün bitir
yesterday_can_be_saved = Dünü hâlâ bitirebilirsin
daily_done = Gün tamamlandı
day_not_played = { $date } - oynanmadı
day_boards = { $date } - { $finished }/{ $boards } tahta
day_stars = { $date } - { $stars }/{ $most_stars } yıldız
come_back_tomorrow = Seri: { $days } gün. Yarın yine gel!
today_is_waiting = Seri: { $days } gün. Bugünün tahtaları seni bekliyor!
not_in_the_streak = Seriyi yalnızca gününde oynanan tahtalar uzatır
share_day = Boxshift Günlük { $date }: { $stars }/{ $most_stars } yıldız
share_board = { $board }: { $result }
not_played = oynanmadı
result_copied = Sonuç kopyalandı. Dilediğin yere yapıştır
calendar = Takvim
days_in_a_row = { $days ->
   *[other] Gün üst üste
    }
days_played = Tamamlanan gün
longest_streak = En uzun
played = Tamamlanan
earlier = Önceki
later = Sonraki
month = { $number ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
    }
weekday = { $number ->
    [1] Pzt
    [2] Sal
    [3] Çar
    [4] Per
    [5] Cum
    [6] Cmt
   *[7] Paz
    }

## The mode Custom

custom = Özel
about_custom = Enini, boyunu, renklerini ve en küçük grubunu senin seçtiğin tek bir tahta. Rekorlara girmez. Yenile düğmesi bir benzerini dağıtır.
custom_is_new = Kendi tahtanı kur
title_custom = Özel { $size }
set_up = Tahta kur
width = En
height = Boy
colors = Renkler
least_group = Gruplar
deals = Dağıtım
or_more = En az { $squares }
preset_classic = Klasik
preset_quick = Hızlı
preset_ribbon = Kurdele
preset_rainbow = Gökkuşağı
preset_giant = Dev
looking_for_a_fair_deal = Adil bir tahta aranıyor...
no_fair_deal = Böyle bir tahta çok zor temizlenir. Daha az renk, ikili gruplar ya da Rastgele dağıtım dene

## The mode Journey.

journey = Serüven
about_journey = Sekiz dünyada seksen bölüm, her birinde yeni bir keşif. Kazandıkça sonraki bölüm, ilk dünyayı bitirince de tüm dünyalar açılır. Açık olan her bölümü haritadan başlatabilirsin.
title_journey = Serüven { $level }
journey_progress = Bölüm { $level }, { $name }  ★{ $stars }
map = Harita
levels_won = Geçilen bölüm
level_is_locked = Açmak için önceki bölümü kazan
world_is_locked = Açmak için ilk dünyayı bitir
level_in_play = { $moves ->
    [0] { $name } - buradasın
   *[other] { $name } - buradasın, { $moves } hamle yaptın
    }
board_is_an_old_one = Bu, eskiden kalan tahta. Bölümün asıl tahtası için menüde Yeni'yi seç
level_can_be_replayed = İpucu aldın. Haritadan yine dene
worlds_open = Haritada tüm dünyalar açıldı!
world_done = { $world } tamamlandı!
numbered_world = { $number } { $world }
journey_figures = { $stars }/{ $most_stars } yıldız
the_end = Son
play_on = Devam et
journey_done = Serüven tamamlandı!
journey_end_is_reached = Yolun sonu
levels_are_waiting = Eline sağlık! { $levels } bölüm hâlâ seni bekliyor
journey_is_perfect = Her bölüm tam hedefte. Kutular seni selamlıyor!
journey_farewell = { $stars }/{ $most_stars } yıldız. Oynadığın için teşekkürler!

## Parts of the machine.

fault = { $part ->
    [saving] Kaydedilemiyor: { $cause }
    [sound] Ses yok: { $cause }
   *[gamepad] Oyun kolu yok: { $cause }
    }
fault_in_short = { $part ->
    [sound] Ses yok: nedeni Ayarlar'da
   *[gamepad] Oyun kolu yok: Ayarlar'a bak
    }
works_again = { $part ->
    [saving] Kayıt yeniden çalışıyor
    [sound] Ses yeniden çalışıyor
   *[gamepad] Oyun kolu yeniden çalışıyor
    }
not_saving = Kaydedilmiyor
narrow_screen =
    Oyun bu ekrana sığmıyor
    { $key } tuşuna bas ya da menüden Tam ekran'ı seç
sound_is_slow = aygıt henüz yanıt vermedi
sound_was_lost = aygıtla bağlantı koptu; oyun bağlanmayı deniyor
gamepad_connected =
    Oyun kolu bağlandı
    A: oyna, Start: menü
gamepad_disconnected = Oyun kolu bağlantısı kesildi
cannot_copy = Kopyalanamadı: { $cause }
cannot_paste = Yapıştırılamadı: { $cause }
cannot_load_file = Dosya yüklenemedi: { $cause }
cannot_load_text = Metin yüklenemedi: { $cause }
cannot_switch_full_screen = Tam ekran geçişi yapılamadı: { $cause }
cannot_export = Dışa aktarılamadı: { $cause }
cannot_open_link = Link açılamadı: { $cause }
clipboard_is_empty = pano boş ya da içinde tahta olabilecek bir metin yok
not_a_plain_file = bu normal bir dosya değil
system_error = { $kind ->
    [not_found] Böyle bir dosya ya da klasör yok
    [denied] Erişim engellendi
    [full] Aygıtta boş yer kalmadı
    [read_only] Dosya sistemi salt okunur
   *[other] { $words }
    }

## Saving

another_copy_runs = Oyun başka bir pencerede de açık, bu pencerenin kaydı ayrı
no_home_folder = ev klasörü yok; --DATA-DIR ile bir klasör belirt
no_free_save = { $most } kayıt dosyasının hepsi kullanımda ya da okunamıyor
save_was_taken = dosyayı oyunun başka bir kopyası devraldı
save_must_stay = oradaki dosya olduğu gibi kalmalı
write_failed = { $path } yazılırken hata: { $error }
save_is_unreadable = { $file } okunamadığı için olduğu gibi bırakıldı: { $error }.
save_is_newer = { $file } daha yeni bir BOXSHIFT sürümüne ait (biçim { $format }), bu yüzden olduğu gibi bırakıldı.
save_is_unmovable = { $file } bozuk ve taşınamıyor, bu yüzden olduğu gibi bırakıldı: { $error }.
save_was_kept_aside = { $file } bozuk olduğu için { $aside } adıyla saklandı: { $damage }.
save_was_left_in_place = { $file } bozuk olduğu için kullanılamıyor: { $damage }.
spare_is_used = Son sağlam kayıt kullanılıyor.
no_spare = Sağlam bir kayıt bulunamadı.
game_is_recovered = O oyun son sağlam kayıttan alındı, geri kalan her şey yerinde.
game_is_lost = O oyun kayboldu ama geri kalan her şey yerinde.
exported = Dışa aktarıldı: { $file }
imported_in_part = Bozuk kısımlar hariç içe aktarıldı: { $damage }
import_is_newer = bu kayıt daha yeni bir BOXSHIFT sürümüne ait (biçim { $format })
import_is_damaged = bu kayıt bozuk: { $damage }
import_is_too_large = boyutu { $mebibytes } MIB sınırını aşıyor, bir kayıt için çok büyük
import_is_no_save = bu bir BOXSHIFT oyun kaydı değil
damaged_game = "{ $name }" adıyla kaydedilen { $mode } oyununda { $damage }
damaged_move = { $deal }. dağıtım geçersiz bir hamle içeriyor: { $error }
damaged_value = "{ $key }" için bu değeri oyun kaydetmiş olamaz
damaged_line = bir dağıtımın çözümü tahtayı temizlemiyor
damaged_position = şu anki konum, hamle geçmişinin dışında

## Moves that are not allowed

not_a_box = bu şeritte hamle, 1 ile { $boxes } arasında bir kutu numarasıdır
box_is_locked = bu kutu kilitli
box_is_asleep = bu kutu, komşusu onun rengini değiştirene dek uyur
not_a_cell = ızgarada hamle, a1 gibi bir sütun harfi ve satır numarasıdır
cell_is_outside = bu hücre tahtanın dışında
cell_is_empty = bu hücre boş
board_has_overflowed = tahta taştığı için oyun bitti
group_is_too_small = grup için { $needs } kare gerekir, burada { $has } kare var

## Boards that cannot be read

line_and_column = satır { $line }, sütun { $column }
read_at = { $place }: { $error }
read_too_long = girdi 64 KIB sınırını aşıyor, bir tahta için çok uzun
read_empty = girdi boş: hiç hücre yok
read_workbook = bu metin değil, bir çalışma kitabı ya da başka bir ZIP dosyası; sayfayı CSV olarak kaydet
read_other_puzzle = bu tahta diğer bulmacaya ait
read_unknown_prefix = '{ $prefix }:' bir tahta türü değil; STRIP:, GRID: ya da CLASSIC: kullan
read_several_boards = burada ikinci bir tahta başlıyor, toplam { $count } tahta var; tek tek ver ya da hepsini BOXSHIFT SOLVE ile çözdür
read_text_beside_row = '{ $found }' yanında başka metin olan bir satır; o metnin önüne, tahta satırı değilse de satırın başına # koy
read_list_of_cells = '{ $found }' başlığı bir hücre listesine işaret ediyor; başlığı kaldır ve tahtanın her satırını ayrı bir satıra yaz
read_not_a_cell = '{ $found }' bir hücre değil; renklerin hepsini birer rakamla ya da hepsini birer harfle, boş hücreleri . ile yaz
read_word = '{ $found }' sözcük olarak algılandı; harfleri birer renkse önüne STRIP: ya da GRID: koy
read_error_value = '{ $found }' bir renk değil, hesap tablosunun hata değeri
read_color_out_of_range = renk { $found } aralık dışında; bu tahtada renkler 0 ile { $highest } arasında olmalı
read_too_many_letters = { $found } farklı harf var, bu tahtada o kadar renk olamaz; satırlardan biri başlıksa önüne # koy
read_strip_length = şerit, 7 kutuluk tek sıra ya da 14 kutuluk iki sıradır ama bu sırada { $found } kutu var
read_strip_rows = şeritte en fazla iki sıra olur ama burada üçüncüsü başlıyor
read_empty_box = şeritte boş kutu olamaz
read_twist_on_grid = sürprizler yalnızca şeritte olabilir
read_ragged = satırlar eşit değil: { $row }. satırda { $found }, 1. satırda ise { $expected } hücre var
read_size = tahta { $width }x{ $height } boyutunda; eni 1 ile { $widest }, boyu 1 ile { $highest } arasında olmalı
read_wrong_size = burada bir boyut verilmiş ama satırlar { $width }x{ $height } boyutunda
read_above_hole = { $cell } konumundaki karenin altı boş
read_empty_column = tahtanın { $column }. sütunu boş ama sağında kareler var
read_json = JSON ya da liste burada bozuk veya yarım kalmış
read_json_shape = JSON, bir satır listesi ya da "board" içeren bir nesne olmalı
read_seed_form = '#' içeren Same Game kimliğinde yalnızca rastgele bir tohum bulunur; ':' içeren biçimi ver (Puzzles içinde GAME > SPECIFIC)
read_cell_count = tahtanın boyutu { $width }x{ $height } olarak verilmiş ama { $found } hücresi var
read_id_colors = bu Same Game kimliğinde { $found } renk var, BOXSHIFT ise en fazla 6 renk kabul eder
read_no_same_game = bu bağlantıda ya da kayıtlı oyunda Same Game tahtası yok
twist_is_unknown = '{ $name }' diye bir sürpriz yok; sürprizler şunlar: RING, COLORS, LOCKED, REACH, GOAL ve SLEEP
twist_is_repeated = '{ $name }' sürprizi iki kez verilmiş
twist_takes_no_value = '{ $name }' sürprizi değer almaz
twist_takes_colors = '{ $name }' sürprizi 2, 3 ya da 4 değerini alır, örneğin +colors=4
twist_takes_boxes = '{ $name }' sürprizi 1 ile { $boxes } arasında kutu numaraları alır, örneğin +locked=2,5
twist_takes_letters = '{ $name }' sürprizi b, l, r, s, f, p ve x harfleri arasından yedi harf alır, örneğin +reach=bblrsfb
twist_needs_one_row = '{ $name }' sürprizi yalnızca tek sıralı şeritte kullanılır
twist_takes_a_pattern = '{ $name }' sürprizi, şeridin sıralarına göre { $boxes } kutunun her biri için 0 ile { $highest } arasında bir renk alır
twist_takes_a_color = '{ $name }' sürprizi 0 ile { $highest } arasında tek bir renk alır, örneğin +sleep=1
juggler_needs_two = { $at }. kutu bir jonglör (x) ve iki komşusu olmalı; onu uçtan uzaklaştır ya da +RING ekle

## Notes on how a board was read

note = Not: { $note }
more_notes = { $count } not daha var. BOXSHIFT REPLAY hepsini yazdırır.
note_line_left_out = { $line }. satır atlandı: '{ $quote }'
note_row_labels_left_out = ilk sütun satır adı sayıldı ve { $line }. satırdaki '{ $quote }' değerinden itibaren atlandı
note_groups_of_three = üçlü gruplarla okundu; ikili gruplar için önüne CLASSIC: koy ya da --group 2 kullan
note_zero_is_a_color = 0 renk olarak okundu; boş hücre demekse . yaz ya da --empty 0 kullan
note_maybe_heading = { $line }. satır kare olarak okundu; ad, başlık ya da tahta boyutuysa onu sil
note_maybe_row_numbers = ilk sütun kare olarak okundu; satır numaralarıysa onu sil
note_maybe_two_boards = tek tahta olarak okundu; { $line }. satırda ikincisi başlıyorsa ayrı ayrı ver
note_one_row = liste tek satır olarak okundu; birkaç satırsa "board" yanına "WIDTH" ekle
note_option_not_used = nasıl okunacağını --group ya da --empty değil, tahtanın kendi ön eki belirler
note_other_scoring = burada n karelik grup, kimlikteki s1 ayarının istediği (n-1)^2 yerine (n-2)^2 puan getirir
note_moves_left_out = bu, kayıtlı oyundaki tahtanın hamleler yapılmadan önceki hali

## In a browser

seed_is_no_number = tohum bir tam sayı olmalı, örneğin ?seed=7
browser_refuses = tarayıcı buna izin vermiyor
storage_is_blocked = tarayıcı bu sitenin veri saklamasını engelliyor. Oyunlarını korumak için Diğer > Oyun kaydın > Dışa aktar yolunu izle
storage_is_full = tarayıcının bu siteye ayırdığı alan dolu. Oyunlarını korumak için Diğer > Oyun kaydın > Dışa aktar yolunu izle
new_release_is_ready = Yeni sürüm hazır. Güncellemek için sayfayı yenile
how_to_play = Şerit: tıkladığın kutu ve komşuları renk değiştirir. Hepsini aynı renk yap. Izgara: en az üç karelik grupları patlat, hiç kare kalmasın.
turn_sideways = Daha büyük bir görüntü için telefonunu yan çevir.
licenses = Lisanslar

## The worlds and levels of the Journey

world_basics = Çayır
level_basics_1 = Üçü Bir Arada
advice_basics_1 = Ortadaki mavi kutuya tıkla, hepsi aynı renk olsun
level_basics_2 = Ucu Ucuna
advice_basics_2 = Uçtaki kutunun tek komşusu var. Her renkle kazanabilirsin
level_basics_3 = Tık Tık, Kim O?
advice_basics_3 = Kırmızı önce mora, ancak ondan sonra maviye döner
level_basics_4 = Ortak Komşu
advice_basics_4 = Ortadaki kutu iki adım geride. İki tıklama onda buluşsun
level_basics_5 = Doğrucu Davut
advice_basics_5 = Ya farklı olan kutu başından beri haklıysa?
level_basics_6 = Görünüşe Aldanma
advice_basics_6 = Ortadaki kutu doğru görünüyor. Üç kez değişirse yine öyle kalır
level_basics_7 = Derle Topla
advice_basics_7 = Yakın uca doğru ortalığı dağıt. Uçtaki kutu hepsini toparlar
level_basics_8 = Sil Süpür
advice_basics_8 = Soldan başla, her yanlış kutuyu sağ komşusuna tıklayarak düzelt
level_basics_9 = Son Gülen İyi Güler
advice_basics_9 = Son kutunun rengi doğru. Kalanları üçer üçer süpür
level_basics_10 = Eski Dost
advice_basics_10 = Her uçtaki iki kutuyu aynı renge getir. Gerisini daha önce gördün

world_ring = Lagün
level_ring_1 = Dünya Yuvarlak
advice_ring_1 = İp, iki ucu komşu yapar. Yan yana üç kutuyu bul
level_ring_2 = Tokalaşma
advice_ring_2 = Bir uca tıklayınca öbür uç da değişir
level_ring_3 = Eksen Kayması
advice_ring_3 = Halkanın ne ortası vardır ne de ucu. Mor kutuları say
level_ring_4 = Uçsuz Bucaksız
advice_ring_4 = Artık hiçbir tıklama iki kutuyla yetinmez. Yalnızca mor kazanabilir
level_ring_5 = Dön Baba Dönelim
advice_ring_5 = 1. kutuyu orta kabul et. Üç kez değişirse olduğu gibi kalır
level_ring_6 = Zıt Kutuplar
advice_ring_6 = İki aykırı kutu, arkadan dolanıp birbirini düzeltebilir
level_ring_7 = Seksek
advice_ring_7 = Bir uçtan başla, birer kutu atlayarak ilerle
level_ring_8 = Ayna Ayna Söyle Bana
advice_ring_8 = Mor kazanır. 2. kutuyu düzelt, sonra iki yanında simetrik oyna
level_ring_9 = Çifte Tokalaşma
advice_ring_9 = Ortaya bir kez tıklarsan tanıdık bir şekil çıkar
level_ring_10 = Arkada Buluşalım
advice_ring_10 = Ortayı koru, yanlış renkleri iki yandan dışarı doğru it

world_locks = Kale
level_locks_1 = Taht Kimin?
advice_locks_1 = Kilitli kutuya tıklayamazsın. Peki değişmesi şart mı?
level_locks_2 = Dirsek Teması
advice_locks_2 = Kilit tıklamayı engeller ama komşunun dürtmesini engellemez
level_locks_3 = Anahtar Komşuda
advice_locks_3 = Kilitli kutuyu tek bir komşu değiştirebilir. O komşuyla başla
level_locks_4 = Kıl Payı
advice_locks_4 = Tek tıklama yeterdi ama o kutu kilitli. Onun yerine uçları değiştir
level_locks_5 = Çin Seddi
advice_locks_5 = Duvarın ortasına hiçbir tıklama ulaşmaz. Hepsi onun rengini almalı
level_locks_6 = İki Hisar
advice_locks_6 = İki hisarı da olduğu gibi bırak, onlardan içeri doğru ilerle
level_locks_7 = Dublör
advice_locks_7 = Ortadaki üç kutuya birer tıklama yeterdi. Kilitlinin yerini uçlar tutsun
level_locks_8 = Sen Hariç Herkes
advice_locks_8 = Diğer kutuların hepsine birer kez tıklarsan ne olur?
level_locks_9 = Kendi Başına Buyruk
advice_locks_9 = Ortadaki kutu ancak ona tıklarsan değişir. Yalnızca mavi kazanabilir
level_locks_10 = İki Göz Oda
advice_locks_10 = Önce içerideki odayı mor yap, sonra dışarıda ne kaldığına bak

world_reach = Kanyon
level_reach_1 = Parmakla Göster
advice_reach_1 = Tıkladığın kutu da, gösterdiği her kutu da değişir
level_reach_2 = Yankı
advice_reach_2 = Üstünde 2 yazan tabela, komşuyu atlayıp ötesindeki kutuya uzanır
level_reach_3 = Kendi Halinde
advice_reach_3 = Elleri olmayan kutu yalnızca kendini değiştirir, onu en sona bırak
level_reach_4 = Su Akar Yolunu Bulur
advice_reach_4 = Tüm eller sağı gösteriyor. Kırmızı olmayan ilk kutuya tıkla
level_reach_5 = Tek mi Çift mi?
advice_reach_5 = Tek ve çift numaralı kutular birbirine dokunmaz. Tekler zaten aynı renk
level_reach_6 = Çiftetelli
advice_reach_6 = Her tıklama bir çifti değiştirir. Altı mor kutuyu ikişer ikişer eşle
level_reach_7 = Sırt Sırta
advice_reach_7 = Ortayı gösteren yok. Onun rengini koru ve dışa doğru ilerle
level_reach_8 = Dumanla Haberleşme
advice_reach_8 = İki tabela, komşularının üstünden duvarın içine uzanır
level_reach_9 = Çöl Yıldızı
advice_reach_9 = İki tıklama, altı mavi kutunun hepsine ulaşır. Hangi ikisi?
level_reach_10 = Kulağı Tersten Göstermek
advice_reach_10 = Yalnızca mavi kazanabilir. Kilitli uçlara kim ulaşabilir?

world_patterns = Bahçe
level_patterns_1 = İlk Tomurcuk
advice_patterns_1 = Her kutuyu kartındaki renge getir
level_patterns_2 = Tebdil-i Kıyafet
advice_patterns_2 = Renklere aldırma. Her kutunun kartına kaç adımı kaldığını say
level_patterns_3 = Sarı Çiçek
advice_patterns_3 = Kart yok ama yeni bir renk var: mavi önce sarıya, sonra kırmızıya döner
level_patterns_4 = Dön Dolaş Aynı Yer
advice_patterns_4 = Ortadaki kutu doğru ama tam bir tur atması gerekiyor
level_patterns_5 = Seher Yeli
advice_patterns_5 = Her kutu bir kez değişmeli. Üç tıklama yedisine de yeter
level_patterns_6 = Kelebek
advice_patterns_6 = Önce moru uçtan kovala, sonra arkasını topla
level_patterns_7 = Değiş Tokuş
advice_patterns_7 = Kırmızı bir, mor iki kez değişmeli. Tıklamalar morda çakışsın
level_patterns_8 = İki Kere İki
advice_patterns_8 = Dört renk varken iki değişime iki daha eklersen başa dönersin
level_patterns_9 = Saksıdan Saksıya
advice_patterns_9 = Uçtan üçüncü kutu tek başına değiştirilebilir
level_patterns_10 = Zamanı Geri Sar
advice_patterns_10 = Dört renk varken bir adım geri, üç adım ileri demektir

world_two_rows = Çatılar
level_two_rows_1 = Anten
advice_two_rows_1 = Tıklama, T şeklinde yayılıp üstteki ya da alttaki kutuyu da değiştirir
level_two_rows_2 = Cuk Oturdu
advice_two_rows_2 = Buraya iki T sığar: biri baş aşağı, öbürü kenarda kesilmiş
level_two_rows_3 = Su Deposu
advice_two_rows_3 = İki T üst üste binerse oradaki kutular iki kez değişir
level_two_rows_4 = Fermuar
advice_two_rows_4 = Burada T'ler üst üste binmiyor. Şeklin bir ucundan başla
level_two_rows_5 = Çatı Katı
advice_two_rows_5 = T şekillerinden birine bir, öbürüne iki tıklama gerek
level_two_rows_6 = İn Cin Top Oynuyor
advice_two_rows_6 = Üç değişim hiç iz bırakmaz. Direklerin arasına bak
level_two_rows_7 = Gülen Ayva, Ağlayan Nar
advice_two_rows_7 = İki renk varken iki değişim birbirini götürür ve boşluk bırakır
level_two_rows_8 = Arka Oda
advice_two_rows_8 = Arkadan dolanırsan bu direklerin arasında da bir oda var
level_two_rows_9 = Ayak İzleri
advice_two_rows_9 = Üst sıra karman çorman ama her tıklama altta bir ayak izi bırakır
level_two_rows_10 = Işıl Işıl
advice_two_rows_10 = Dört kutu olduğu gibi kalabilir

world_sleepers = Karlı Dağ
level_sleepers_1 = Şekerleme
advice_sleepers_1 = Mora dönen kutu uykuya dalar, artık ona tıklayamazsın
level_sleepers_2 = Uyan da Balığa Gidelim
advice_sleepers_2 = Komşusuna tıklarsan uykucunun rengi değişir, o da uyanır
level_sleepers_3 = Gece Kuşu
advice_sleepers_3 = Bir kutuya iki tıklama gerek. Uykuya dalmadan ikisini de yap
level_sleepers_4 = Nöbetleşe
advice_sleepers_4 = Burada mavi uyur. Ortadakine iki tıklama, arada da bir şekerleme gerek
level_sleepers_5 = Elden Ele
advice_sleepers_5 = Her kutu, gösterdiği kutuyu uyandırabilir
level_sleepers_6 = Kış Uykusu
advice_sleepers_6 = Sol taraf uyursa kimse uyandıramaz. Oraya dokunma
level_sleepers_7 = Sabah Ola Hayrola
advice_sleepers_7 = Sana gereken iki kutu uyuyor. Önce her kutuyu birer kez değiştir
level_sleepers_8 = Beş Dakika Daha
advice_sleepers_8 = 2. kutuya üç tıklama gerek. Uyursa 1. kutu onu uyandırabilir
level_sleepers_9 = İki Çalar Saat
advice_sleepers_9 = Yalnızca iki kutu uyanık. Her biriyle iki uykucuyu uyandır ve kullan
level_sleepers_10 = Sahur Davulcusu
advice_sleepers_10 = Köy yeniden uykuya dalmadan önce her kutuya bir iş düşüyor

world_painters = Lunapark
level_painters_1 = Yüz Boyama
advice_painters_1 = Boyacı, iki komşusunu da kendi rengine boyar
level_painters_2 = El Çabukluğu
advice_painters_2 = Jonglörün komşuları renklerini takas eder. Mavileri bir araya getir
level_painters_3 = Yakan Top
level_painters_4 = Boyacı Küpü
advice_painters_4 = Boyacı, yanındaki her kusuru örter. Onu en sona bırak
level_painters_5 = Kapı Komşusu
advice_painters_5 = Her atış iki kutu öteye gider, halkada ise yedi kutu var
level_painters_6 = Önce Astar
advice_painters_6 = Görünen hep son kat boyadır. Hangi renk sona kalmalı?
level_painters_7 = Seri Üretim
advice_painters_7 = Jonglörler uzaktaki renkleri boyacının ayağına getirebilir
level_painters_8 = Uyuyan Sanatçılar
advice_painters_8 = Uyanan boyacının yeni bir rengi olur. Mavi kazanacak
level_painters_9 = Halının Altına
advice_painters_9 = Her yanlış rengi bir uca taşı, oradan da boyacının yanına at
level_painters_10 = Büyük Final
advice_painters_10 = Tek bir mor, tek bir mavi var. İkisini de sağ salim karşıya geçir
