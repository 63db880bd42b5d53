name-you = Kamu
name-computer = Komputer
name-first = Pemain 1
name-second = Pemain 2
name-friend = Teman
name-by-mark = Pemain { $mark }

status-review = Langkah { $number }/{ $moves }
status-turn = { $who ->
    [you] Giliranmu
    [computer] Giliran komputer
   *[named] Giliran { $name }
}
status-win = { $who ->
    [you] Kamu menang!
    [computer] Komputer menang
   *[named] { $name } menang!
}
status-draw = Hasilnya seri
status-no-result = Tanpa hasil
status-sending = Mengirim…
draws = Seri
card-leads-on = { $detail } ›
card-edit = Ubah
level-easy = Mudah
level-medium = Sedang
level-hard = Sulit
level-numbered = Level { $number }
level-character = { $number ->
    [1] Ngantuk
    [2] Kikuk
    [3] Ceria
    [4] Kalem
    [5] Pintar
    [6] Licik
    [7] Garang
   *[8] Perkasa
}
move-number = { $number }.

undo = Urungkan
hint = Petunjuk
new-game = Main baru
menu = Menu
review = Ulasan
rematch = Main lagi
resign = Menyerah
my-game = Papanku
back = Mundur
next = Lanjut
try-it = Coba
done = Selesai
retry = Coba lagi

why = Kenapa?
better = Terbaik
fix-my-mistakes = Koreksi langkah
spoken-why = Kenapa? Lihat akibat langkah ini
spoken-better = Lihat langkah terbaik dan kelanjutannya

play-computer = Lawan komputer
try-ultimate = Coba Super
play-level = Coba { $level }
redo = Ulangi
play-here = Pilih { $place }
nudge-left = Bidik ke kiri
nudge-up = Bidik ke atas
nudge-down = Bidik ke bawah
nudge-right = Bidik ke kanan

starts = { $who ->
    [you] Kali ini kamu X, dan jalan dulu.
    [computer] Kali ini komputer jadi X, dan jalan dulu.
   *[named] Kini { $name } jadi X, dan jalan dulu.
}
tap-again = Ketuk lagi untuk jalan.
tap-ends-game = Permainan akan usai.
seeking-hint = Mencari langkah bagus…
judging = Menilai langkah… { $percent }%
dead-game = Tak ada yang bisa menang. Jika main lagi, ini dihitung seri.
practice-game = Ini latihan, tidak masuk skor.
shared-game = Permainan kiriman, tak masuk skor.
level-beaten = { $level }: menang tanpa petunjuk!
next-level = Tiga kali menang! Siap coba { $level }?
well-played = { $who ->
    [you] Kamu hebat!
   *[named] Hebat, { $name }!
}
after-loss = { $turn ->
    [0] Seru sekali! Main lagi, yuk?
    [1] Sudah bagus! Siapa tahu nanti kamu menang.
   *[2] Semangat! Makin sering main, makin jago.
}
after-draw = Tak ada deret. Sekali lagi?
after-long-draw = { $moves } langkah tanpa deret. Sekali lagi?

welcome-back = Halo lagi! Permainanmu menunggu.
sound-is-on = Suara nyala.
sound-is-off = Suara mati.
set-aside = Permainan tadi tersimpan di Riwayat.
undo-brings-back = Urungkan untuk kembali.
brought-back = Permainan tadi kembali.
score-was-reset = Skor ini direset. Permainannya tetap di Riwayat.
names-kept = Tersimpan. Permainan yang sudah usai tetap memakai nama lama.
seats-changed = Kedua pemain bertukar tempat.
score-stays = Skor ikut nama. Ketik nama lama agar skornya kembali.
copied-link = Tautan disalin. Isinya posisi ini.
copied-link-to-game = Tautan disalin. Isinya seluruh permainan.
copied-moves = Langkah disalin. Tempel untuk membuka posisi ini.
copied-moves-of-game = Langkah disalin. Tempel untuk membuka seluruh permainan.
exported = Permainanmu ada di { $path }.
imported = { $games ->
    [0] Tak ada permainan baru di situ.
   *[other] { $games } permainan masuk ke Riwayat.
}
imported-moves = Permainanmu kini memuat langkah baru dari file itu.

spoken-played = { $mark } memilih { $place }.
spoken-turn = Giliran { $mark } ({ $name }).
spoken-review = Langkah { $number } dari { $moves }.
spoken-win = { $who ->
    [you] Kamu menang.
    [computer] Komputer menang.
   *[named] { $name } menang.
}
spoken-draw = Hasilnya seri.
spoken-no-result = Tanpa hasil.
spoken-score = Skor: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, seri { $draws }.
spoken-empty = kosong
spoken-cell = Kotak { $place }, { $content }
spoken-fading-cell = Kotak { $place }, { $content }, akan hilang
spoken-cell-in-play = Papan { $board }, kotak { $cell }, { $content }
spoken-cell-out-of-play = Papan { $board }, kotak { $cell }, { $content }, tak bisa dipilih
spoken-cell-won = Papan { $board }, kotak { $cell }, { $content }, papan direbut { $mark }
spoken-card = { $name }, { $mark }, skor { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, skor { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Ubah nama, warna, dan gambar
spoken-move = Langkah { $number }: { $mark } di { $place }
spoken-inaccuracy = Langkah { $number }: { $mark } di { $place }, kurang tepat
spoken-mistake = Langkah { $number }: { $mark } di { $place }, kesalahan
spoken-blunder = Langkah { $number }: { $mark } di { $place }, blunder
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, ditaklukkan tanpa petunjuk
next-mistake = Kesalahan berikutnya
spoken-title = { $title }.
spoken-line = Kelanjutannya: { $moves }.
spoken-done = { $task }. Selesai.

clock = Jam
clock-none = Bebas
spoken-time-left = Sisa waktu: { $time }.
spoken-time-is-low = { $who ->
    [you] Waktumu kurang dari sepuluh detik.
   *[named] Waktu { $name } kurang dari sepuluh detik.
}
clock-is = Jam diatur { $clock }.
clock-means = Tiap pemain punya { $start }.
clock-means-with-increment = Tiap pemain punya { $start }, plus { $increment } per langkah.
minutes = { $minutes } menit
seconds = { $seconds } detik
minutes-and-seconds = { $minutes } { $seconds }
