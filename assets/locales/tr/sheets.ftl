cancel = İptal
save = Kaydet
keep-it = Kalsın

game-name = XOX
tab-play = Oyna
tab-games = Oyunlar
tab-settings = Ayarlar
tab-help = Yardım
back-to-my-game = Oyunuma dön
back-to-this-device = Bu cihazda oyna
review-this-game = Bu oyunu analiz et
copy-link = Bağlantıyı kopyala
copy-moves = Hamleleri kopyala
paste = Oyun yapıştır

choose-a-game = Bir oyun seç
board = Tahta
size = Boyut
against = Rakip
against-friend = Arkadaş
against-computer = Bilgisayar
against-online = Çevrimiçi
against-by-link = Linkle
level = Seviye
who-starts = Kim başlasın
take-turns = Sırayla
play = Oyna
resume = Devam et
invite = Davet et
carries-on = Bu seçimlerle süren bir oyun var.
x-starts = Başlayan X olur.
online-means = Arkadaşının açması için bir bağlantı ve QR kod alırsın.
by-link-means = Her hamleden sonra birbirinize oyunun bağlantısını gönderirsiniz.

players = Oyuncular
names = Adlar ve resimler
your-name = Adın
name-too-long = Çok uzun oldu. Ad en çok { $most } karakter olabilir.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Mavi
    [violet] Mor
    [pink] Pembe
    [orange] Turuncu
    [gold] Altın
   *[green] Yeşil
}
animal = { $id ->
    [cat] Kedi
    [dog] Köpek
    [rabbit] Tavşan
    [bear] Ayı
    [fox] Tilki
   *[frog] Kurbağa
}

language = Dil
language-system = Sistem
theme = Tema
theme-system = Sistem
theme-light = Açık
theme-dark = Koyu
sound = Ses
sound-on = Açık
sound-off = Kapalı
motion = Hareket
motion-system = Sistem
motion-full = Tam
motion-reduced = Az
reset-score = Skoru sıfırla
reset-question = Bu skor sıfırlansın mı?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Beraberlik: { $draws }.

    Yalnızca bu tahtada, bu rakibe karşı olan skor sıfırlanır. Oynadıkların Oyunlar'da kalır.
yes-reset = Evet, sıfırla
server = Sunucu
server-address = Adresi
server-rule = Çevrimiçi oyunlar bu sunucuda kurulur. Boş bırakırsan bu bilgisayar onları yerel ağda kurar.
not-a-server = Bu bir sunucu adresi değil. Şöyle yaz: { $example }

no-games = Henüz oyun yok. Oynadığın her oyun burada saklanır.
show-games = Son oyunlar
show-records = Skorlar
record = { $wins } galibiyet, { $losses } yenilgi, { $draws } beraberlik
no-records = Bir oyun bitir, sonucu buraya yazılsın.
game-on-the-board = Şu an tahtada
newer-games = Daha yeniler
older-games = Daha eskiler
export = Tümünü dışa aktar
import = Oyunları içe aktar
open = Aç
delete = Sil
delete-question = Bu oyun silinsin mi?
delete-warning = Geri getirilemez, sonucu da skordan düşülür.
delete-warning-unscored = Geri getirilemez.
yes-delete = Evet, sil
game-is-gone = O oyun artık listede yok.
game-players = { $first } - { $second }
game-practice = Alıştırma.
game-watched = İzlendi.
game-shared = Paylaşıldı.
game-won = { $who ->
    [you] Kazandın.
    [computer] Bilgisayar kazandı.
   *[named] { $name } kazandı.
}
game-drawn = Berabere.
game-without-result = Sonuç yok.
game-unfinished = Yarım kaldı.
game-your-move = Sıra sende.
game-your-answer = Yanıtın bekleniyor.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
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
} { $year }

help-coach = Takıldın mı? İpucu iyi bir hamle gösterir ve nedenini söyler. Analiz oyunu baştan geçer, hataları işaretler, daha iyi hamlelere tik koyar. Oyna sekmesindeki Öğren'de dersler ve bulmacalar var.
help-keys = Tuşlar
help-mac = Mac'te Ctrl yerine Cmd kullan.
keys-digits = 1-9
keys-digits-do = Kareye oyna ya da tahta seç
keys-arrows = Oklar, Enter
keys-arrows-do = İmleci taşı, oraya oyna
keys-tab = Tab, Enter
keys-tab-do = Düğmeye git, bas
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Geri al, yinele
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Oyunu kopyala, başkasını yapıştır
keys-letters = R, H, M
keys-letters-do = Yeni oyun, ipucu, sesi kapat
keys-step = Sol, Sağ
keys-step-do = Analizde adım adım gez
keys-ends = Home, End
keys-ends-do = İlk ve son hamle
keys-mistake = N
keys-mistake-do = Sonraki hata
keys-page = Page Up, Down
keys-page-do = Sayfayı kaydır
keys-help = ?, Esc
keys-help-do = Yardım, kapat
keys-full-screen = F11
keys-full-screen-do = Tam ekran
