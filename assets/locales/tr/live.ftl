live-game = Canlı oyun
invited = Davetli
connected = Bağlı
away = Bağlı değil

invite-a-friend = Arkadaşını davet et
show-the-link = Bağlantıyı göster
setting-up = Oyun kuruluyor…
first-to-open = Bu bağlantıyı ilk açan seninle oynar, sonra gelenler izler.
hosted-here = Bu pencere açık kaldıkça oyun, yerel ağa bu bilgisayardan sunulur.
only-opens-here = Bu bağlantı yalnızca bu bilgisayarda çalışır.
friend-needs-the-game = Arkadaşın da oyunu yükleyip bağlantıyı içine yapıştırmalı.
notify-me = Sıram gelince haber ver
resign-question = Pes ediyor musun?
resign-warning = Yenilgi sayılır. Yine de rövanş isteyebilirsin.
yes-resign = Evet, pes et
leave = Temelli ayrıl
leave-question = Canlı oyundan ayrılıyor musun?
leave-warning = Geri dönemezsin.
leave-loses = Oyun sürüyorsa yenilgi sayılır.
yes-leave = Evet, ayrıl
stay = Kal
delete-leaves = Böylece canlı oyundan da temelli ayrılırsın ve arkadaşına haber verilir.

show-link = Bağlantı
send-link = Gönder
add-name = Ad ekle
yes = Evet
no = Hayır
withdraw = Vazgeç
take-seat = { $mark } ile oyna
go-there = Oyuna git
watch = İzle

joining = Canlı oyuna giriliyor…
connecting = Bağlanıyor…
retrying = Bağlantı koptu. Yeniden deneniyor; oyun kayıtlı.
retrying-unsent = Bağlantı yok. Kaydedildi, bağlantı gelince gönderilecek.
cut-off-timed = Bağlantı yok. Geri gelene kadar saatler yanlış olabilir.
cut-off-unsent = Bağlantı yok. Bu ulaşmamış olabilir, süren de işliyor olabilir.
nobody-yet = Arkadaşının bağlantıyı açması bekleniyor.
friend-away = { $name } bağlı değil.
game-will-wait = Oyun bekler.
send-link-again = Geri dönemezse bağlantıyı yeniden gönder.
clock-runs-on = Saat yine de işliyor.
watching = İzliyorsun.
earlier-game = Ardından rövanş başladı.
move-and-send = Taşın { $mark }. Oyna, sonra bağlantıyı gönder.
send-and-wait = Bağlantıyı gönder, sonra geri geleni aç.
send-the-end = Bağlantıyı gönder, arkadaşın da sonucu görsün.

ended-resigned = { $who ->
    [you] Pes ettin.
   *[named] { $name } pes etti.
}
ended-left = { $who ->
    [you] Oyundan ayrıldın.
   *[named] { $name } oyundan ayrıldı.
}
ended-out-of-time = { $who ->
    [you] Süren doldu.
   *[named] { $name } için süre doldu.
}
no-line-left = { $who ->
    [you] Artık dizi yapamazdın.
   *[named] { $name } artık dizi yapamazdı.
}
ended-dead = Artık kimse kazanamazdı.
ended-room-gone = Bu oyun artık sunucuda yok.
ended-seat-taken = Yerin başka bir cihaza taşındı.
status-moved = Yer taşındı
room-closed = Bu canlı oyun kapandı.

react = Bir şey söyle
reaction = { $id ->
    [hello] Merhaba!
    [nice_move] Güzel hamle!
    [oops] Eyvah!
   *[good_game] İyi oyundu!
}
spoken-reaction = { $name }: { $words }
reactions = Canlı oyunlarda tepkiler
reactions-on = Açık
reactions-off = Kapalı

asks-takeback = { $name } hamlesini geri almak istiyor.
reply-goes-too = Seninki de geri alınır.
asks-rematch = { $name } rövanş istiyor.
asks-seat = Bir izleyici { $name } yerine oynamak istiyor.
asking-takeback = Hamleni geri almak istedin.
asking-rematch = Rövanş istedin.
asking-seat = { $name } yerine oynamak istedin.
declined-takeback = Bu sefer geri alma yok.
declined-rematch = Şimdilik rövanş yok.
declined-seat = Oyuna girme isteğin reddedildi.
withdrawn-takeback = Geri alma isteği artık geçerli değil.
withdrawn-rematch = Rövanş isteği artık geçerli değil.
withdrawn-seat = Oyuna girme isteği artık geçerli değil.
lapsed-takeback = Oyun ilerlediği için geri alma isteği düştü.
lapsed-rematch = Oyun ilerlediği için rövanş isteği düştü.
lapsed-seat = Oyuna girme isteği düştü.

joined = { $name } katıldı.
seated = Oyundasın, taşın { $mark }.
took-back = Hamle geri alındı.
rewound = Sunucu son hamleleri kaybetti. Oyun buradan sürüyor.
copied-invitation = Bağlantı kopyalandı. Arkadaşına gönder.
copied-own-side = Bağlantı kopyalandı. Senin tarafını açar; göndermeden önce oyna.
link-was-earlier = Oyun bu bağlantıdan daha ileride. Son durumu böyle.
link-changed-moves = Bu bağlantıda başka hamleler var. Artık o geçerli.

call-your-move = { $name } ile oyununda sıra sende.
call-clock-runs = Süren işliyor.
call-game-over = { $name } ile oyunun bitti.
call-playing-on = Canlı oyununda { $name } oynayacak.
call-of-another = Başka bir oyun: { $news }
waiting-game = { $name } ile oyuna dön
spoken-menu-with-call = Menü. Bir arkadaşın seni bekliyor.

no-advice-yet = Oyun bitene kadar ipucu ve analiz kapalı.
only-watching = Yalnızca izliyorsun.
nobody-there = Arkadaşın henüz katılmadı.
not-over = Önce oyunu bitir ya da pes et.
no-randomness = Bu cihaz, yerini korumak için gereken rastgele sayıları vermiyor.
already-declined = Bu istek reddedildi ya da geri çekildi; şimdilik yinelenemez.
seat-not-free = O yer boş değil.
shared-score = Canlı oyunun skoru sıfırlanamaz.
reacted-just-now = Yeni tepki için birkaç saniye bekle.
cannot-react = Tepkiler için daha yeni bir sunucu gerekir.
not-connected = Bağlantı yok, bu yüzden gönderilmedi.
no-link-yet = Bağlantı, sunucu oyunu kurunca hazır olur.
denied-not-stored = Sunucu bunu kaydedemedi. Biraz sonra yine dene.
denied-nobody-to-ask = Rakibinin sürümü bu istek için çok eski.
denied-too-late = Gönderdiğin çok geç ulaştı, sayılmadı.

fault-unreachable = Sunucuya ulaşılamıyor. Ağı ve sunucunun açık olduğunu kontrol et.
fault-no-such-room = Böyle bir oyun yok. Bağlantı yanlış ya da süresi dolmuş; yenisini iste.
fault-wrong-secret = Sunucu seni tanımıyor. Yeni bir oyun başlat.
fault-old-client = Bu oyunun sürümü sunucudan eski. Oyunu güncelle.
fault-old-server = Sunucu bu oyundan eski. Sahibinden güncellemesini iste.
fault-too-many-rooms = Adresinden çok fazla oyun açılmış. Birkaçından ayrıl ya da başka sunucu kullan.
fault-no-more-rooms = Sunucuda yeni oyuna yer yok. Sonra yine dene.
fault-too-many-connections = Adresinden çok fazla bağlantı var. Birkaç oyunu kapat.
fault-server-full = Sunucu dolu. Az sonra yine denenecek.
fault-too-fast = Sunucu bu hıza yetişemedi. Az sonra yine denenecek.
fault-not-stored = Sunucu şu an oyun kaydedemiyor. Biraz bekle ya da sahibine bildir.
fault-bad-message = Oyun ile sunucu anlaşamıyor. İkisini de güncelle.
