<?xml version="1.0" encoding="UTF-8"?>
<!-- The translations are model-written. Portuguese has no country here, so that Portugal gets it too. -->
<component type="desktop-application">
  <id>game.boxshift.Boxshift</id>
  <name>Boxshift</name>
  <summary>Two retro color puzzles that can always be won</summary>
  <summary xml:lang="de">Zwei Retro-Farbrätsel, die sich immer lösen lassen</summary>
  <summary xml:lang="el">Δύο ρετρό γρίφοι με χρώματα, που έχουν πάντα λύση</summary>
  <summary xml:lang="es">Dos rompecabezas retro de colores que siempre tienen solución</summary>
  <summary xml:lang="fr">Deux casse-tête rétro et colorés qui ont toujours une solution</summary>
  <summary xml:lang="it">Due rompicapo di colori in stile retrò, sempre risolvibili</summary>
  <summary xml:lang="nl">Twee kleurenpuzzels in retrostijl die je altijd kunt winnen</summary>
  <summary xml:lang="pl">Dwie kolorowe łamigłówki w stylu retro, które zawsze da się wygrać</summary>
  <summary xml:lang="pt">Dois quebra-cabeças retrô de cores que sempre têm solução</summary>
  <summary xml:lang="ru">Две цветные ретроголоволомки, в которых всегда можно победить</summary>
  <summary xml:lang="tr">Her zaman kazanılabilen iki retro renk bulmacası</summary>
  <summary xml:lang="uk">Дві кольорові ретроголоволомки, у яких завжди можна перемогти</summary>
  <developer_name>The Boxshift developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      In Strip, a click shifts a box and its neighbors to the next color, and all seven boxes must
      become one color. In Grid, you remove groups of three or more squares from a board that grows
      with each level.
    </p>
    <p xml:lang="de">
      Im Modus „Leiste“ gibt ein Klick einer Box und ihren Nachbarn die nächste Farbe, bis alle sieben
      Boxen dieselbe haben. Im Modus „Raster“ entfernst du Gruppen aus drei oder mehr Steinen von einem
      Brett, das mit jedem Level wächst.
    </p>
    <p xml:lang="el">
      Στη Λωρίδα, με ένα κλικ ένα κουτί και οι γείτονές του περνούν στο επόμενο χρώμα, και πρέπει να
      κάνεις και τα επτά κουτιά ίδιο χρώμα. Στο Πλέγμα, σβήνεις ομάδες τριών ή περισσότερων τετραγώνων
      από ένα ταμπλό που μεγαλώνει σε κάθε πίστα.
    </p>
    <p xml:lang="es">
      En Tira, un clic cambia una caja y sus vecinas al color siguiente, y las siete cajas deben quedar
      del mismo color. En Mosaico, quitas grupos de tres o más fichas de un tablero que crece con cada
      nivel.
    </p>
    <p xml:lang="fr">
      En mode Bande, un clic fait passer une boîte et ses voisines à la couleur suivante, et les sept
      boîtes doivent finir de la même couleur. En mode Grille, tu retires des groupes de trois carrés ou
      plus d’un plateau qui grandit à chaque niveau.
    </p>
    <p xml:lang="it">
      In Fila, un clic fa scattare un cubo e i suoi vicini al colore successivo, e tutti e sette i cubi
      devono diventare dello stesso colore. In Griglia, togli gruppi di tre o più tessere da uno schema
      che cresce a ogni livello.
    </p>
    <p xml:lang="nl">
      In Strook geeft een klik een blok en zijn buren de volgende kleur, en moeten alle zeven blokken
      dezelfde kleur krijgen. In Raster speel je groepen van drie of meer tegels weg van een bord dat
      bij elk level groter wordt.
    </p>
    <p xml:lang="pl">
      W trybie Pasek kliknięcie zmienia kolor klocka i jego sąsiadów na następny, a wszystkim siedmiu
      klockom trzeba nadać jeden kolor. W trybie Siatka usuwasz grupy co najmniej trzech kafelków z
      planszy, która rośnie z każdym poziomem.
    </p>
    <p xml:lang="pt">
      No modo Faixa, um clique muda uma caixa e suas vizinhas para a próxima cor, e as sete caixas devem
      ficar da mesma cor. No modo Grade, você remove grupos de três ou mais blocos de um tabuleiro que
      cresce a cada fase.
    </p>
    <p xml:lang="ru">
      В режиме «Лента» нажатие меняет цвет кубика и его соседей на следующий, а все семь кубиков нужно
      перекрасить в один цвет. В режиме «Сетка» вы убираете группы от трёх плиток с поля, которое растёт
      с каждым уровнем.
    </p>
    <p xml:lang="tr">
      Şerit modunda tıkladığın kutu ve komşuları sıradaki renge geçer; amacın yedi kutunun hepsini aynı
      renk yapmak. Izgara modunda ise her bölümde büyüyen bir tahtada en az üç karelik grupları
      patlatırsın.
    </p>
    <p xml:lang="uk">
      У режимі «Стрічка» клік перемикає кубик і його сусідів на наступний колір, а всі сім кубиків мають
      стати одного кольору. У режимі «Сітка» ви прибираєте групи з трьох чи більше плиток із поля, яке
      зростає з кожним рівнем.
    </p>
    <p>
      There are eighty levels that teach Strip and twist it, boards as wide as the window, a tide of
      squares to hold back, boards of your own, and four new boards each day.
    </p>
    <p xml:lang="de">
      Dich erwarten achtzig Level, die dir „Leiste“ beibringen und mit immer neuen Extras würzen,
      Bretter so breit wie das Fenster, eine Flut von Steinen, der du trotzen musst, eigene Bretter und
      jeden Tag vier neue.
    </p>
    <p xml:lang="el">
      Σε περιμένουν ογδόντα πίστες που σου μαθαίνουν τη Λωρίδα και τις παραλλαγές της, ταμπλό φαρδιά όσο
      το παράθυρο, μια θάλασσα από τετράγωνα που πρέπει να συγκρατήσεις, ταμπλό στα μέτρα σου και
      τέσσερα νέα ταμπλό κάθε μέρα.
    </p>
    <p xml:lang="es">
      Hay ochenta niveles que enseñan a jugar a Tira y le añaden variantes, tableros tan anchos como la
      ventana, una marea de fichas que contener, tableros a tu medida y cuatro tableros nuevos cada día.
    </p>
    <p xml:lang="fr">
      Au programme : quatre-vingts niveaux pour apprendre le mode Bande et ses variantes, des plateaux
      larges comme la fenêtre, une marée de carrés à contenir, des plateaux sur mesure et quatre
      nouveaux plateaux chaque jour.
    </p>
    <p xml:lang="it">
      Ti aspettano ottanta livelli che insegnano a giocare a Fila e alle sue varianti, schemi larghi
      quanto la finestra, una marea di tessere da arginare, schemi su misura e quattro nuovi schemi ogni
      giorno.
    </p>
    <p xml:lang="nl">
      Er zijn tachtig levels die je Strook leren en er steeds een nieuwe draai aan geven, borden zo
      breed als het venster, een vloed van tegels om tegen te houden, je eigen borden en elke dag vier
      nieuwe borden.
    </p>
    <p xml:lang="pl">
      Czeka na ciebie osiemdziesiąt poziomów, które uczą zasad Paska i jego wariantów, a do tego plansze
      na całą szerokość okna, przypływ kafelków do odparcia, własne plansze i cztery nowe plansze
      każdego dnia.
    </p>
    <p xml:lang="pt">
      São oitenta fases que ensinam o modo Faixa e suas variações, tabuleiros da largura da janela, uma
      maré de blocos para segurar, tabuleiros do seu jeito e quatro tabuleiros novos por dia.
    </p>
    <p xml:lang="ru">
      Вас ждут восемьдесят уровней, которые научат играть в «Ленту» и дополнят её новыми механиками. А
      ещё – поля шириной во всё окно, прилив из плиток, который нужно сдержать, ваши собственные поля и
      четыре новых поля каждый день.
    </p>
    <p xml:lang="tr">
      Şerit bulmacasını öğreten ve ona sürprizler katan seksen bölüm, pencere boyu tahtalar, göğüs
      germen gereken kare dalgaları, kendi kurduğun tahtalar ve her gün dört yeni tahta seni bekliyor.
    </p>
    <p xml:lang="uk">
      На вас чекають вісімдесят рівнів, що навчають грати в «Стрічку» й додають до неї родзинок, поля на
      всю ширину вікна, приплив плиток, який треба стримати, власні поля, а ще чотири нові поля щодня.
    </p>
    <p>Every fair deal can be won, the hints are true, and every move is saved and can be undone.</p>
    <p xml:lang="de">
      Jedes fair gemischte Brett ist lösbar, auf die Tipps ist Verlass, und jeder Zug wird gespeichert
      und lässt sich zurücknehmen.
    </p>
    <p xml:lang="el">
      Κάθε δίκαιο ταμπλό έχει λύση, οι υποδείξεις λένε την αλήθεια, και κάθε κίνηση αποθηκεύεται και
      μπορεί να αναιρεθεί.
    </p>
    <p xml:lang="es">
      Todos los repartos justos se pueden ganar, las pistas nunca mienten y cada jugada se guarda y se
      puede deshacer.
    </p>
    <p xml:lang="fr">
      Chaque tirage équitable peut être gagné, les indices disent vrai, et chaque coup est sauvegardé et
      peut être annulé.
    </p>
    <p xml:lang="it">
      Ogni schema generato in modo equo si può vincere, gli aiuti sono affidabili e ogni mossa viene
      salvata e si può annullare.
    </p>
    <p xml:lang="nl">
      Elk eerlijk bord is te winnen, de hints kloppen, en elke zet wordt opgeslagen en kan worden
      teruggenomen.
    </p>
    <p xml:lang="pl">
      Każdy uczciwy układ da się wygrać, podpowiedzi mówią prawdę, a każdy ruch jest zapisywany i można
      go cofnąć.
    </p>
    <p xml:lang="pt">
      Todo tabuleiro de um sorteio justo tem solução, as dicas são confiáveis e cada jogada é salva e
      pode ser desfeita.
    </p>
    <p xml:lang="ru">
      Любой честный расклад можно выиграть, подсказки не обманывают, а каждый ход сохраняется, и его
      можно отменить.
    </p>
    <p xml:lang="tr">
      Adil dağıtılan her tahta kazanılabilir, ipuçları hep doğrudur, her hamle kaydedilir ve geri
      alınabilir.
    </p>
    <p xml:lang="uk">
      Кожен чесний розклад можна виграти, підказки не обманюють, а кожен хід зберігається, і його можна
      скасувати.
    </p>
  </description>
  <launchable type="desktop-id">game.boxshift.Boxshift.desktop</launchable>
  <provides>
    <binary>boxshift</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">el</lang>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
    <lang percentage="100">fr</lang>
    <lang percentage="100">it</lang>
    <lang percentage="100">nl</lang>
    <lang percentage="100">pl</lang>
    <lang percentage="100">pt_BR</lang>
    <lang percentage="100">ru</lang>
    <lang percentage="100">tr</lang>
    <lang percentage="100">uk</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
