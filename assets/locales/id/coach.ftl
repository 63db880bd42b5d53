run = { $length ->
    [3] deret tiga
    [4] deret empat
    [5] deret lima
   *[other] deret { $length }
}
hint-cell = kotak { $cell }
ticked-cell = kotak bercentang
crossed-cell = kotak yang dicoret
hint-first-move = Pilih { $keys }: awal yang bagus, banyak cara membuat deret.
hint-only-move = Pilih { $keys }: hanya itu yang tersisa.
hint-wins = Pilih { $keys }: langsung menang!
hint-blocks = Pilih { $keys }: hadang { $run } lawan.
hint-blocks-in-vain = Pilih { $keys }: hadang { $run } lawan. Tapi kamu tetap kalah, kecuali lawan lengah.
hint-two-threats = Pilih { $keys }: ada dua ancaman, lawan hanya bisa hadang satu.
hint-forced-win = Pilih { $keys }: pasti menang, apa pun langkah lawan.
hint-stops-fork = Pilih { $keys }: cegah garpu lawan, yaitu dua ancaman sekaligus.
hint-keeps-draw = Pilih { $keys }: hasil tetap seri.
hint-nothing-saves = Pilih { $keys }: kamu tetap kalah, kecuali lawan lengah.
hint-best-found = Pilih { $keys }: terbaik sejauh ini.
hint-threatens-game = Pilih { $keys }: selangkah lagi kamu menang.
hint-takes-board = Pilih { $keys }: rebut papan itu.
hint-blocks-game = Pilih { $keys }: tutup kotak kemenangan lawan.
hint-blocks-board = Pilih { $keys }: hadang deret tiga lawan di papan itu.
hint-threatens-board = Pilih { $keys }: papan itu hampir kamu rebut.
hint-sends-safely = Pilih { $keys }: kirim lawan ke papan yang aman bagimu.
hint-avoids-loss = Pilih { $keys }: jauhkan lawan dari kotak kemenangannya.
hint-makes-four = { $length ->
    [4] Pilih { $keys }: buat deret tiga yang wajib dihadang.
   *[other] Pilih { $keys }: buat deret empat yang wajib dihadang.
}
hint-makes-open-three = { $length ->
    [4] Pilih { $keys }: buat deret dua terbuka, kedua ujungnya kosong.
   *[other] Pilih { $keys }: buat deret tiga terbuka, kedua ujungnya kosong.
}
hint-blocks-open-three = { $length ->
    [4] Pilih { $keys }: hadang deret dua terbuka.
   *[other] Pilih { $keys }: hadang deret tiga terbuka.
}
hint-forcing-moves = Pilih { $keys }: desak lawan dengan ancaman beruntun sampai menang.
hint-makes-open-two = { $length ->
    [4] Pilih { $keys }: mulai deret di tempat yang lapang.
   *[other] Pilih { $keys }: buat deret dua terbuka, calon deret tiga terbuka.
}
hint-blocks-open-two = { $length ->
    [4] Pilih { $keys }: cegah lawan membuat deret dua terbuka.
   *[other] Pilih { $keys }: cegah lawan membuat deret tiga terbuka.
}
hint-all-draw = Pilih { $keys }: semua langkah tetap seri.
hint-some-draw = { $count ->
    [1] Pilih { $keys }: hanya langkah ini yang menjaga seri.
   *[other] Pilih { $keys }: satu dari { $count } langkah yang menjaga seri.
}
hint-all-equal = Pilih { $keys }: semua langkah hampir sama baik.
hint-several-equal = Pilih { $keys }: salah satu langkah yang bagus.
hint-some-equal = Pilih { $keys }: satu dari { $count } langkah bagus.
hint-avoid = Hindari { $cell }: { opponent } bisa { deed }{ when }.
hint-leads-to = Pilih { $keys }: kamu bisa { deed }{ when }.
hint-but-lost = Tapi kamu tetap kalah, kecuali lawan lengah.

mover = { $who ->
    [you] Kamu
    [computer] Komputer
   *[named] { $name }
}
opponent = { $other ->
    [you] kamu
    [computer] komputer
   *[named] { $other_name }
}
deed = { $deed ->
    [win] langsung menang
    [force-win] memastikan menang
    [block] menghadang deret
    [two-threats] membuat dua ancaman
    [stop-fork] mencegah dua ancaman
    [threaten-game] mengancam akan menang
    [take-board] merebut papan { spot }
    [block-game] menutup kotak kemenangan
    [block-board] menghadang di papan { spot }
    [threaten-board] membuat ancaman baru di papan { spot }
    [choose] bebas memilih papan
    [four] { $length ->
        [4] membuat deret tiga
       *[other] membuat deret empat
    }
    [open-three] { $length ->
        [4] membuat deret dua terbuka
       *[other] membuat deret tiga terbuka
    }
    [block-open-three] { $length ->
        [4] menghadang deret dua terbuka
       *[other] menghadang deret tiga terbuka
    }
    [open-two] { $length ->
        [4] memulai deret di tempat lapang
       *[other] membuat deret dua terbuka
    }
    [block-open-two] { $length ->
        [4] mencegah deret dua terbuka
       *[other] mencegah deret tiga terbuka
    }
   *[threaten] membuat ancaman
}
when = { $when ->
    [later] { " " }nantinya
   *[now] { "" }
}
allowed = { mover } membiarkan { opponent } { deed }{ when }.
overlooked = { mover } sebenarnya bisa { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } mengirimmu ke papan { spot }, yang bisa kamu rebut.
    [computer] { mover } mengirim komputer ke papan { spot }, yang bisa direbutnya.
   *[named] { mover } mengirim { $other_name } ke papan { spot }, yang bisa direbutnya.
}
left-open-three = { $length ->
    [4] { mover } membiarkan deret dua terbuka.
   *[other] { mover } membiarkan deret tiga terbuka.
}
allowed-two-threats = { mover } membiarkan { opponent } membuat dua ancaman.
overlooked-two-threats = { mover } sebenarnya bisa membuat dua ancaman.
overlooked-stronger-move = { mover } punya langkah lebih kuat.

line-of-better = { $number ->
    [0] Langkah ini lebih baik.
   *[other] Setelah langkah terbaik: { $number } dari { $moves }.
}
line-of-worse = { $number ->
    [0] Ini langkah yang dimainkan.
   *[other] Akibatnya: { $number } dari { $moves }.
}
line-deed = { mover } bisa { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] akurasi { $accuracy }%, tanpa salah.
   *[other] akurasi { $accuracy }%, { $mistakes } kesalahan.
}
summary-turn = Titik baliknya langkah { $number }.

lead-even = Posisi seimbang.
lead-slight = { mover } sedikit unggul.
lead-clear = { mover } jauh unggul.

comment-won = { $style ->
    [shown] { mover } menang di langkah ini.
   *[written] { mover } memilih { $place } dan menang.
}
comment-played = { $style ->
    [shown] { mover } jalan di sini.
   *[written] { mover } memilih { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover } lupa menghadang.
   *[written] { mover } memilih { $place } dan lupa menghadang di { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } bisa memastikan menang sejak langkah ini.
   *[written] { mover } memilih { $place } dan pasti menang: O sudah kalah sejak langkah pertama.
}
comment-keeps-win = { $style ->
    [shown] { mover } tetap di jalur menang.
   *[written] { mover } memilih { $place } dan tetap di jalur menang.
}
comment-keeps-draw = { $style ->
    [shown] { mover } menjaga posisi tetap seri.
   *[written] { mover } memilih { $place }, posisi tetap seri.
}
comment-decided = { $style ->
    [shown] Ini langkah penentu.
   *[written] { mover } memilih { $place }, langkah penentu.
}
comment-slip = { $style ->
    [shown] Lengah.
   *[written] { mover } lengah dan memilih { $place }.
}
comment-inaccuracy = { $style ->
    [shown] Kurang tepat.
   *[written] { mover } memilih { $place }, kurang tepat.
}
comment-mistake = { $style ->
    [shown] Kesalahan.
   *[written] { mover } memilih { $place }, langkah salah.
}
comment-blunder = { $style ->
    [shown] Blunder.
   *[written] { mover } memilih { $place }, blunder.
}

chances-fell = { $who ->
    [you] Peluangmu turun dari { $from }% ke { $to }%.
    [computer] Peluang komputer turun dari { $from }% ke { $to }%.
   *[named] Peluang { $name } turun dari { $from }% ke { $to }%.
}
lost-from-the-start = Sudah kalah sejak langkah pertama.
nothing-saves = Posisi ini tak tertolong.
loses-by-force = Itu pasti kalah, tetapi tak ditemukan yang jauh lebih baik.
faultless-proven = Sempurna: tak ada yang lengah.
faultless-found = Tidak ditemukan kesalahan.

missed-win = Padahal bisa langsung menang.
missed-gives-game = Lawan bisa langsung menang.
missed-forced-win = Padahal pasti menang.
missed-gives-forced-win = Lawan jadi pasti menang.
missed-gives-board = Papan { $board } jatuh ke lawan.
missed-gives-free-choice = Lawan jadi bebas memilih papan.
missed-board = Padahal papan { $board } bisa direbut.
missed-block = Papan { $board } perlu dijaga.
missed-game-threat = Padahal bisa mengancam akan menang.
missed-sends-to = Dikirim ke papan { $board }, lawan malah untung.
missed-open-three = Deret tiga terbuka perlu dihadang.
missed-two-threats = Padahal bisa membuat dua ancaman sekaligus.
missed-gives-two-threats = Lawan jadi bisa membuat dua ancaman.
missed-stronger-move = Ada langkah lebih kuat.

better-keeps-win = Dengan { $moves }, tetap bisa menang.
better-keeps-draw = Dengan { $moves }, tetap bisa seri.
better-found = { $moves } lebih baik.
list-more = { $list }, { $next }
list-or = { $list } atau { $last }

ticked-keeps-win = { $count ->
    [1] Di kotak bercentang, tetap bisa menang.
   *[other] Di tiap kotak bercentang, tetap bisa menang.
}
ticked-was-better = { $count ->
    [1] Kotak bercentang lebih baik.
   *[other] Kotak bercentang lebih baik.
}
