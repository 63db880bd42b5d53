classic-name = Klasik
classic-won = Tiga berderet!
classic-rule = Tiga berderet menang.
classic-help-1 = Isi kotak kosong secara bergantian. X selalu jalan dulu. Kamu menang jika tiga tandamu berderet mendatar, tegak, atau miring.
classic-help-2 = Jika papan penuh tanpa deret, hasilnya seri.

vanishing-name = Menghilang
vanishing-won = Tiga berderet!
vanishing-rule = Tiga berderet menang. Tanda keempat menghapus tanda terlamamu.
vanishing-help-1 = Tiga berderet menang, tapi tandamu hanya tiga. Saat kamu menaruh yang keempat, yang terlama hilang. Tanda yang akan hilang diarsir.
vanishing-help-2 = Tanda itu hilang sebelum deret dihitung, jadi di sini X tidak menang dengan baris atasnya. Setelah 40 langkah tanpa deret, hasilnya seri.

ultimate-name = Super
ultimate-won = Tiga papan berderet!
ultimate-rule = Rebut tiga papan kecil berderet.
ultimate-help-1 = Kotak yang kamu pilih mengirim lawan ke papan yang letaknya sama. Di sini X memilih kotak kanan atas, jadi O harus main di papan kanan atas, yang berbingkai.
ultimate-help-2 = Tiga berderet merebut satu papan kecil, lalu muncul tanda besar. Papan yang sudah direbut atau penuh akan ditutup. Jika dikirim ke sana, kamu bebas memilih papan yang masih terbuka.
ultimate-help-3 = Rebut tiga papan kecil berderet untuk menang. Kotak yang diwarnai adalah langkah terakhir. Di layar sentuh, ketuk sekali untuk melihat ke mana lawan dikirim, lalu ketuk lagi untuk jalan.
ultimate-help-4 = Papan dan kotak bernomor 1 sampai 9, baris demi baris dari kiri atas. Langkah ditulis dengan nomor papan, lalu nomor kotak: 51 adalah kotak kiri atas di papan tengah.

bigger-name = Besar
bigger-won = { $length ->
    [4] Empat berderet!
   *[5] Lima berderet!
}
bigger-rule = { $length ->
    [4] Empat berderet menang.
   *[5] Lima berderet menang.
}
bigger-help-1 = { $length ->
    [4] Kamu menang jika empat tandamu berderet mendatar, tegak, atau miring. Kotak disebut dengan huruf dan angkanya, misalnya c3.
   *[5] Kamu menang jika lima tandamu atau lebih berderet mendatar, tegak, atau miring. Kotak disebut dengan huruf dan angkanya, misalnya e5.
}
bigger-help-2 = { $length ->
    [4] Deret tiga yang kedua ujungnya kosong tak bisa dihentikan. Jadi, hadang sebelum terlambat.
   *[5] Deret empat harus segera dihadang. Begitu juga deret tiga yang kedua ujungnya kosong, karena akan menjadi deret empat yang tak bisa dihentikan.
}
bigger-help-3 = Buat dua ancaman dengan satu langkah, karena hanya satu yang bisa dihadang. Di layar sentuh, ketuk sekali untuk membidik, geser dengan panah atau jari, lalu ketuk lagi untuk jalan.

board-of-size = { $side }×{ $side }

fading-next = { $mark } berarsir di kotak { $place } akan hilang.
fading-taken = Tanda berarsir baru hilang setelah kamu jalan. Pilih kotak lain.
moves-left = { $moves ->
    [1] Ini langkah terakhir.
   *[other] Sisa { $moves } langkah.
}

spot = { $number ->
    [1] kiri atas
    [2] tengah atas
    [3] kanan atas
    [4] kiri tengah
    [5] tengah
    [6] kanan tengah
    [7] kiri bawah
    [8] tengah bawah
   *[9] kanan bawah
}
sending-rule = Kotak pilihanmu menentukan papan lawan.
sent-to = Kotak { spot } mengirimmu ke papan { spot }.
sent-anywhere = Papan tujuanmu tertutup. Pilih papan berbingkai mana saja.
board-picked = Papan { $board }. Tekan nomor kotak, atau Esc untuk ganti papan.
tap-sends-to = { $mark } dikirim ke papan { $board }.
tap-gives-choice = { $mark } jadi bebas memilih.
illegal-sent-to = Bukan di situ: kamu dikirim ke papan { spot }. Coba lagi.
illegal-board-closed = Papan { spot } sudah tertutup. Coba papan lain.
