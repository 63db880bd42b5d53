lesson-task = { $step ->
    [line] Tiga berderet menang. Lengkapi deretmu.
    [block] Lawan punya dua berderet. Hadang deretnya.
    [fork] Buat dua ancaman sekali jalan. Itu namanya garpu.
    [stop-fork] X mau membuat garpu. Ancam X agar terpaksa menghadang tanpa mendapat garpu.
    [own-oldest] Tanda terlamamu hilang saat kamu jalan. Menanglah dengan dua sisanya.
    [their-oldest] Tanda terlama lawan juga akan hilang. Hadang deret yang sungguh mengancam.
    [freed-cell] Lawan tak bisa jalan di tanda terlamanya. Incar kotak yang akan kosong itu.
    [sending] Kotak pilihanmu menentukan papan lawan. Kirim lawan ke papan kanan atas.
    [small-board] Tiga berderet merebut dan menutup papan kecil. Rebut yang ini.
    [free-choice] Kamu dikirim ke papan tertutup, jadi bebas memilih. Rebut satu papan lagi.
    [closed-boards] Kirim lawan ke papan yang aman bagimu. Awas, papan tertutup berarti bebas memilih.
    [sacrifice] Korbankan satu papan agar lawan mengirimmu ke tempat kamu menang.
    [four] { $length ->
        [4] Lawan punya deret tiga, kurang satu lagi. Hadang!
       *[other] Lawan punya deret empat, kurang satu lagi. Hadang!
    }
    [open-four] { $length ->
        [4] Buat deret tiga yang kedua ujungnya kosong.
       *[other] Ubah deret tiga terbukamu jadi empat, kedua ujungnya kosong.
    }
    [open-three] { $length ->
        [4] Deret dua terbuka lawan akan jadi tiga dengan kedua ujung kosong. Cegah!
       *[other] Deret tiga terbuka lawan akan jadi empat dengan kedua ujung kosong. Cegah!
    }
   *[two-threats] Cari kotak tempat dua deretmu bersilangan, dan buat dua ancaman sekaligus.
}
lesson-right = { $step ->
    [line] Ya! Selalu cari dulu peluang menangmu.
    [block] Ya! Jika belum bisa menang, awasi deret lawan.
    [fork] Ya! Satu deret dihadang, kamu menang dengan yang lain.
    [stop-fork] Ya! X harus menghadang, tanpa dapat garpu.
    [own-oldest] Ya! Andalkan dua tanda terbarumu saja.
    [their-oldest] Ya! Hanya dua tanda terbarunya yang bisa berderet.
    [freed-cell] Ya! Lawan jalan, kotak itu kosong, dan kamu menang.
    [sending] Ya! Kotak kanan atas mengirim lawan ke papan kanan atas.
    [small-board] Ya! Papan itu milikmu, dan tak bisa diisi lagi.
    [free-choice] Ya! Bebas memilih sering berbuah papan.
    [closed-boards] Ya! Sebelum jalan, lihat dulu ke papan mana lawan dikirim.
    [sacrifice] Ya! Biar saja papan itu direbut, toh kamu yang menang.
    [four] Ya! Deret itu harus segera dihadang.
    [open-four] Ya! Hanya satu ujung bisa dihadang.
    [open-three] Ya! Kini tinggal satu ujung yang bebas.
   *[two-threats] Ya! Hanya satu yang bisa dihadang.
}
lesson-wrong = { $step ->
    [line] Belum jadi deret. Cari dua tandamu yang berderet.
    [block] Deret lawan tak terhadang, dan lawan menang.
    [fork] Paling banyak satu ancaman, dan itu bisa dihadang.
    [stop-fork] X harus menghadang, dan malah mendapat garpu.
    [own-oldest] Itu tak sederet dengan dua tanda terbarumu.
    [their-oldest] Dua tanda terbarunya masih bisa berderet.
    [freed-cell] Semua ancamanmu masih bisa dihadang.
    [sending] Lawan terkirim ke papan lain. Pilih kotak kanan atas di papanmu.
    [small-board] Belum jadi deret di papan kecil ini.
    [free-choice] Tak ada papan direbut. Cari dua tandamu yang berderet.
    [closed-boards] Lawan jadi bisa melengkapi deret duanya.
    [sacrifice] Dibalas begini, tak bisa menang dalam 2 langkah.
    [four] Deret lawan tak terhadang, dan lawan menang.
    [open-four] Paling banyak satu kotak kemenangan, dan itu bisa dihadang.
    [open-three] Kedua ujungnya masih kosong, jadi satu hadangan tak akan cukup.
   *[two-threats] Paling banyak satu ancaman, dan itu bisa dihadang.
}
lesson-over = Pelajaran selesai.

puzzle-task = { $moves ->
    [1] Kamu { $mark }. Menanglah sekali jalan.
   *[other] Kamu { $mark }. Menang dalam { $moves } langkah.
}
solved-before = Kamu sudah pernah memecahkannya.
puzzle-goes-on = { $moves ->
    [1] Benar! Kini tuntaskan.
   *[other] Benar! { $moves } langkah lagi menang.
}
puzzle-slower = Itu juga menang, tapi ada yang lebih cepat.
puzzle-wrong = { $moves ->
    [1] Itu belum menang.
   *[other] Dibalas begini, tak bisa menang dalam { $moves } langkah.
}
puzzle-theme = { $theme ->
    [finish] Cari dulu peluang menang.
    [fork] Dua ancaman tak bisa dihadang sekaligus.
    [counter] Menghadang bisa sambil mengancam.
    [timing] Kamu tahu tanda mana akan hilang.
    [sacrifice] Demi menang, papan boleh dikorbankan.
    [free-choice] Bebas memilih bisa menentukan hasil.
    [sending] Lawan kamu kirim ke jalan buntu.
    [forcing] Langkah memaksa tak memberi lawan waktu.
   *[build-up] Satu ancaman bisa membuka ancaman lain.
}
streak = { $days ->
    [1] Besok main lagi, ya, biar tetap beruntun.
   *[other] Sudah { $days } hari beruntun.
}
clue-area = Coba salah satu kotak berwarna.
clue-cells = Coba { $cells }.
clue-move = Pilih { $keys }.

try-task = Cari langkah yang lebih baik dari yang tadi.
try-any = Coba langkah yang lain dari yang tadi.
fix-task = Kamu { $mark }. Cari langkah yang lebih baik dari yang dicoret.
fix-task-written = Tadi { $mark } memilih { $place }. Cari yang lebih baik.
tried-right = Ya! Itu sebagus langkah terbaik.
tried-better = Itu lebih baik dari langkah tadi, tapi masih ada yang lebih baik lagi.
tried-same = Itu sama dengan langkah tadi.
tried-no-better = Itu tidak lebih baik dari langkah tadi.
tried-worse = Itu lebih buruk dari langkah tadi.
fix-over = Itu kesalahanmu yang terakhir.

status-lesson = Pelajaran: { $number }/{ $steps }
status-puzzle = Teka-teki { $id }
status-daily = Teka-teki harian
status-fix = Kesalahan { $number }/{ $mistakes }
status-solved = Berhasil!

learn = Belajar
lesson = Pelajaran
puzzles = Teka-teki
steps-done = { $done } dari { $steps } tahap selesai
puzzles-solved = { $solved } dari { $puzzles } terpecahkan
daily-streak = { $days ->
    [0] Sama untuk semua, baru setiap hari
    [1] Sudah { $days } hari
   *[other] Sudah { $days } hari beruntun
}
levels-beaten = Level ditaklukkan tanpa petunjuk
accuracy = Akurasi
no-accuracy = Ulas permainan yang sudah selesai di papan ini untuk melihat akurasimu.
accuracy-so-far = { $games ->
    [1] { $latest }% di satu permainan yang kamu ulas.
   *[other] { $latest }% di ulasan terbarumu, dan { $mean }% di { $games } ulasan terakhir.
}

copied-puzzle = Tautan disalin. Isinya teka-teki ini.
copied-lesson = Tautan disalin. Yang membukanya mendapat pelajaran ini.
puzzle-link-cut-off = Tautan terpotong. Ujung yang utuh seperti #puzzle-12-end
no-such-puzzle = Teka-teki itu tidak ada. Mungkin aplikasinya perlu diperbarui.
