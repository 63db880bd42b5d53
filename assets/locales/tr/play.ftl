name-you = Sen
name-computer = Bilgisayar
name-first = Oyuncu 1
name-second = Oyuncu 2
name-friend = Arkadaş
name-by-mark = Oyuncu { $mark }

status-review = Hamle { $number }/{ $moves }
status-turn = { $who ->
    [you] Sıra sende
    [computer] Sıra bilgisayarda
   *[named] Sıra: { $name }
}
status-win = { $who ->
    [you] Kazandın!
    [computer] Bilgisayar kazandı
   *[named] { $name } kazandı!
}
status-draw = Berabere
status-no-result = Sonuç yok
status-sending = Gönderiliyor…
draws = Berab.
card-leads-on = { $detail } ›
card-edit = Düzenle
level-easy = Kolay
level-medium = Orta
level-hard = Zor
level-numbered = Seviye { $number }
level-character = { $number ->
    [1] Uykucu
    [2] Sakar
    [3] Neşeli
    [4] Sağlam
    [5] Zeki
    [6] Kurnaz
    [7] Yaman
   *[8] Heybetli
}
move-number = { $number }.

undo = Geri al
hint = İpucu
new-game = Yeni oyun
menu = Menü
review = Analiz
rematch = Rövanş
resign = Pes et
my-game = Oyunum
back = Geri
next = İleri
try-it = Dene
done = Tamam
retry = Yine dene

why = Neden?
better = Doğrusu
fix-my-mistakes = Hatalarımı düzelt
spoken-why = Neden? Bu hamlenin neye yol açtığını göster
spoken-better = Doğrusu: daha iyi hamleyi ve devamını göster

play-computer = Bilgisayarla oyna
try-ultimate = Süper'i dene
play-level = { $level } oyna
redo = Yinele
play-here = { $place } oyna
nudge-left = Nişanı sola kaydır
nudge-up = Nişanı yukarı kaydır
nudge-down = Nişanı aşağı kaydır
nudge-right = Nişanı sağa kaydır

starts = { $who ->
    [you] Bu kez X sensin, sen başlıyorsun.
    [computer] Bu kez X bilgisayar, o başlıyor.
   *[named] Bu kez { $name } X ile başlıyor.
}
tap-again = Oynamak için yine dokun.
tap-ends-game = Oyunu bitirir.
seeking-hint = İyi bir hamle aranıyor…
judging = Hamleler inceleniyor… %{ $percent }
dead-game = Artık kimse kazanamaz. Rövanşa geçersen berabere sayılır.
practice-game = Alıştırma oyunu, skora yazılmaz.
shared-game = Paylaşılan oyun, skora yazılmaz.
level-beaten = { $level } ipucusuz geçildi!
next-level = Üst üste üç galibiyet. { $level } için hazır mısın?
well-played = { $who ->
    [you] İyi oynadın!
   *[named] İyi oynadın, { $name }!
}
after-loss = { $turn ->
    [0] İyi oyundu! Bir daha oynayalım mı?
    [1] İyi denemeydi! Sıradaki senin olabilir.
   *[2] İyi direndin! Her oyunda gelişiyorsun.
}
after-draw = Kimse dizemedi. Bir daha?
after-long-draw = { $moves } hamlede kimse dizemedi. Bir daha?

welcome-back = Hoş geldin! Oyunun seni bekliyor.
sound-is-on = Ses açık.
sound-is-off = Ses kapalı.
set-aside = Yarım kalan oyunun Oyunlar'da saklanır.
undo-brings-back = "Geri al" onu geri getirir.
brought-back = Son oyun geri geldi.
score-was-reset = Skor sıfırlandı. Oynadıkların Oyunlar'da duruyor.
names-kept = Kaydedildi. Biten oyunlarda eski adlar kalır.
seats-changed = İki oyuncu yer değiştirdi.
score-stays = Skor ada bağlıdır. Eski adı yazınca geri gelir.
copied-link = Bağlantı kopyalandı. Bu konumu açar.
copied-link-to-game = Bağlantı kopyalandı. Oyunun tamamını açar.
copied-moves = Hamleler kopyalandı. Yapıştıran bu konumu görür.
copied-moves-of-game = Hamleler kopyalandı. Yapıştıran tüm oyunu görür.
exported = Oyunların şurada: { $path }.
imported = { $games ->
    [0] Bu dosyada yeni oyun yok.
    [one] Oyunlar'a { $games } oyun eklendi.
   *[other] Oyunlar'a { $games } oyun eklendi.
}
imported-moves = Dosyadaki yeni hamleler oyunlarına eklendi.

spoken-played = { $mark }, { $place } oynadı.
spoken-turn = Sıra: { $mark } ({ $name }).
spoken-review = { $moves } hamleden { $number }. hamle.
spoken-win = { $who ->
    [you] Kazandın.
    [computer] Bilgisayar kazandı.
   *[named] { $name } kazandı.
}
spoken-draw = Berabere.
spoken-no-result = Sonuç yok.
spoken-score = Skor: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, beraberlik { $draws }.
spoken-empty = boş
spoken-cell = Kare { $place }, { $content }
spoken-fading-cell = Kare { $place }, { $content }, kaybolacak
spoken-cell-in-play = Tahta { $board }, kare { $cell }, { $content }
spoken-cell-out-of-play = Tahta { $board }, kare { $cell }, { $content }, oynanamaz
spoken-cell-won = Tahta { $board }, kare { $cell }, { $content }, tahtayı { $mark } aldı
spoken-card = { $name }, { $mark }, skor { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, skor { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Adları, renkleri ve resimleri değiştir
spoken-move = Hamle { $number }: { $mark }, kare { $place }
spoken-inaccuracy = Hamle { $number }: { $mark }, kare { $place }, küçük hata
spoken-mistake = Hamle { $number }: { $mark }, kare { $place }, hata
spoken-blunder = Hamle { $number }: { $mark }, kare { $place }, büyük hata
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, ipucusuz geçildi
next-mistake = Sonraki hata
spoken-title = { $title }.
spoken-line = Devamı: { $moves }.
spoken-done = { $task }. Tamamlandı.

clock = Saat
clock-none = Yok
spoken-time-left = Kalan süre: { $time }.
spoken-time-is-low = { $who ->
    [you] On saniyeden az süren kaldı.
   *[named] { $name } için on saniyeden az kaldı.
}
clock-is = Saat ayarı { $clock }.
clock-means = Oyuncu başına { $start }.
clock-means-with-increment = Oyuncu başına { $start }, her hamlede artı { $increment }.
minutes = { $minutes } dakika
seconds = { $seconds } saniye
minutes-and-seconds = { $minutes } { $seconds }
