lesson-task = { $step ->
    [line] Üç taşı dizen kazanır. Üçüncüyü koy.
    [block] Rakip iki taş dizdi. Önünü kes.
    [fork] Tek hamleyle iki tehdit kur. Buna çatal denir.
    [stop-fork] X çatal atmak üzere. Öyle bir tehdit kur ki X keserken çatal atamasın.
    [own-oldest] Oynayınca en eski taşın kaybolur. Kalan ikisiyle kazan.
    [their-oldest] Rakibin de en eski taşı kaybolacak. Tek gerçek tehdidi kes.
    [freed-cell] Rakip kendi en eski taşının yerine oynayamaz. Boşalacak o kareyi hedefle.
    [sending] Oynadığın kare rakibin tahtasını belirler. Onu sağ üst tahtaya gönder.
    [small-board] Üç taşı dizen, küçük tahtayı alır ve kapatır. Bu tahtayı al.
    [free-choice] Kapalı tahtaya gönderildin, yani seçim serbest. Bir tahta daha al.
    [closed-boards] Rakibi bir şey alamayacağı yere gönder. Dikkat: kapalı tahta ona seçim hakkı verir.
    [sacrifice] Bir tahtayı feda et ki rakip seni oyunu kazanacağın yere göndersin.
    [four] { $length ->
        [4] Rakip üç taş dizdi, kazanmasına bir kaldı. Kes.
       *[other] Rakip dörtlü yaptı, kazanmasına bir kaldı. Kes.
    }
    [open-four] { $length ->
        [4] İki ucu da boş bir üçlü yap.
       *[other] Açık üçlün var. Onu iki ucu da boş bir dörtlü yap.
    }
    [open-three] { $length ->
        [4] Rakibin açık ikilisi, iki ucu boş bir üçlü olmak üzere. Durdur.
       *[other] Rakibin açık üçlüsü, iki ucu boş bir dörtlü olmak üzere. Durdur.
    }
   *[two-threats] Dizilerinden ikisinin kesiştiği kareyi bul ve çifte tehdit kur.
}
lesson-right = { $step ->
    [line] Evet! Önce kazandıran hamleyi ara.
    [block] Evet! Hemen kazanamıyorsan rakibin dizisine bak.
    [fork] Evet! Rakip birini keser, sen ötekiyle kazanırsın.
    [stop-fork] Evet! X kesmek zorunda, çatal atamıyor.
    [own-oldest] Evet! Yalnızca son iki taşın sayılır.
    [their-oldest] Evet! Rakip ancak son iki taşıyla dizebilir.
    [freed-cell] Evet! Rakip oynayınca o kare boşalır, kazanırsın.
    [sending] Evet! Sağ üst kare, rakibi sağ üst tahtaya gönderir.
    [small-board] Evet! O tahta senin, artık kimse orada oynayamaz.
    [free-choice] Evet! Serbest seçim çoğu kez bir tahta eder.
    [closed-boards] Evet! Her hamleden önce rakibi nereye gönderdiğine bak.
    [sacrifice] Evet! O tahta rakibin olsun, oyunu sen kazanıyorsun.
    [four] Evet! Bunu her zaman hemen kesmelisin.
    [open-four] Evet! Rakip ancak bir ucu kesebilir.
    [open-three] Evet! Artık en çok bir uçtan uzayabilir.
   *[two-threats] Evet! Rakip ancak birini kesebilir.
}
lesson-wrong = { $step ->
    [line] Böyle dizi olmaz. Aynı hizadaki iki taşını ara.
    [block] Rakibin dizisi açık kaldı, o da tamamlar.
    [fork] Bu en çok bir tehdit kurar, o da kesilir.
    [stop-fork] X bunu kesmek zorunda, keserken de çatal atar.
    [own-oldest] Bu, son iki taşınla dizi oluşturmuyor.
    [their-oldest] Rakip son iki taşıyla yine dizebiliyor.
    [freed-cell] Böyle olunca rakip her tehdidi kesebilir.
    [sending] Rakip başka yere gitti. Tahtanın sağ üst karesine oyna.
    [small-board] Bu, küçük tahtada dizi oluşturmuyor.
    [free-choice] Bu, tahta kazandırmaz. Aynı hizadaki iki taşını ara.
    [closed-boards] Rakip iki taş dizdiği yerde oynayabiliyor.
    [sacrifice] Bu yanıttan sonra 2 hamlede kazanamazsın.
    [four] Rakibin dizisi açık kaldı, o da tamamlar.
    [open-four] Kazandıran en çok bir kare kalır, rakip de onu kapar.
    [open-three] İki uç da boş kaldı, birini kesmek yetmez.
   *[two-threats] Bu en çok bir tehdit kurar, o da kesilir.
}
lesson-over = Ders bu kadar.

puzzle-task = { $moves ->
    [one] Taşın { $mark }. Bu hamlede kazan.
   *[other] Taşın { $mark }; { $moves } hamlede kazan.
}
solved-before = Bunu daha önce çözdün.
puzzle-goes-on = { $moves ->
    [one] Doğru! Şimdi bitir.
   *[other] Doğru! Şimdi { $moves } hamlede kazan.
}
puzzle-slower = Bu da kazanır, ama daha kısa bir yol var.
puzzle-wrong = { $moves ->
    [one] Bu kazandırmaz.
   *[other] Bu yanıttan sonra { $moves } hamlede kazanamazsın.
}
puzzle-theme = { $theme ->
    [finish] Önce kazanmaya bak.
    [fork] İki tehdit aynı anda kesilemez.
    [counter] Keserken tehdit de kurabilirsin.
    [timing] Hangi taşın kaybolacağını hesapladın.
    [sacrifice] Oyun için bir tahta vermeye değer.
    [free-choice] Serbest seçim oyunu belirleyebilir.
    [sending] Rakibi çıkışı olmayan yere gönderdin.
    [forcing] Zorlayıcı hamleler rakibe zaman bırakmaz.
   *[build-up] Bir tehdit ötekini getirebilir.
}
streak = { $days ->
    [one] Serini sürdürmek için yarın yine gel.
   *[other] Üst üste { $days } gün oldu.
}
clue-area = Renkli karelerden birini dene.
clue-cells = Şunu dene: { $cells }.
clue-move = { $keys } oyna.

try-task = Oyundakinden daha iyi bir hamle bul.
try-any = Oyundakinden başka bir hamle dene.
fix-task = Taşın { $mark }. Üstü çizili hamleden daha iyisini bul.
fix-task-written = { $mark } burada { $place } oynadı. Daha iyisini bul.
tried-right = Evet! En iyi hamle kadar iyi.
tried-better = Oyundaki hamleden iyi, ama daha da iyisi var.
tried-same = Bu, oyundaki hamlenin aynısı.
tried-no-better = Bu, oyundaki hamleden daha iyi değil.
tried-worse = Bu, oyundaki hamleden daha kötü.
fix-over = Bu son hatandı.

status-lesson = Ders: { $number }/{ $steps }
status-puzzle = Bulmaca { $id }
status-daily = Günün bulmacası
status-fix = Hata { $number }/{ $mistakes }
status-solved = Çözdün!

learn = Öğren
lesson = Ders
puzzles = Bulmacalar
steps-done = { $done }/{ $steps } adım tamam
puzzles-solved = { $solved }/{ $puzzles } çözüldü
daily-streak = { $days ->
    [0] Herkese aynı, her gün yeni
    [one] { $days } günlük serin var
   *[other] { $days } günlük serin var
}
levels-beaten = İpucusuz geçilen seviyeler
accuracy = İsabet
no-accuracy = İsabetini görmek için bu tahtada biten bir oyunu analiz et.
accuracy-so-far = { $games ->
    [one] Analiz ettiğin tek oyunda %{ $latest }.
   *[other] Son analiz ettiğin oyunda %{ $latest }, son { $games } oyunda %{ $mean }.
}

copied-puzzle = Bağlantı kopyalandı. Bu bulmacayı açar.
copied-lesson = Bağlantı kopyalandı. Açan bu dersi görür.
puzzle-link-cut-off = Bağlantı kesilmiş. Tam olanı şöyle biter: #puzzle-12-end
no-such-puzzle = Böyle bir bulmaca yok. Oyunun yeni sürümü gerekebilir.
