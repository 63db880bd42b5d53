cancel = Batal
save = Simpan
keep-it = Tidak jadi

game-name = Tic-Tac-Toe
tab-play = Main
tab-games = Riwayat
tab-settings = Setelan
tab-help = Bantuan
back-to-my-game = Kembali ke papanku
back-to-this-device = Main di perangkat ini
review-this-game = Ulas permainan ini
copy-link = Salin tautan
copy-moves = Salin langkah
paste = Tempel permainan

choose-a-game = Pilih permainan
board = Papan
size = Ukuran
against = Lawan
against-friend = Teman
against-computer = Komputer
against-online = Online
against-by-link = Via tautan
level = Level
who-starts = Yang jalan dulu
take-turns = Bergantian
play = Main
resume = Lanjutkan
invite = Undang
carries-on = Permainan dengan pilihan ini masih berjalan.
x-starts = Yang jalan dulu menjadi X.
online-means = Kamu mendapat tautan dan kode QR untuk dibuka temanmu.
by-link-means = Setiap selesai jalan, kalian saling mengirim tautan permainan.

players = Pemain
names = Nama dan gambar
your-name = Namamu
name-too-long = Terlalu panjang. Nama maksimal { $most } karakter.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Biru
    [violet] Ungu
    [pink] Merah muda
    [orange] Oranye
    [gold] Emas
   *[green] Hijau
}
animal = { $id ->
    [cat] Kucing
    [dog] Anjing
    [rabbit] Kelinci
    [bear] Beruang
    [fox] Rubah
   *[frog] Katak
}

language = Bahasa
language-system = Sistem
theme = Tema
theme-system = Sistem
theme-light = Terang
theme-dark = Gelap
sound = Suara
sound-on = Nyala
sound-off = Mati
motion = Animasi
motion-system = Sistem
motion-full = Penuh
motion-reduced = Dikurangi
reset-score = Reset skor
reset-question = Reset skor ini?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Seri: { $draws }.

    Hanya skor di papan ini dan dengan lawan ini yang kembali ke nol. Permainannya tetap ada di Riwayat.
yes-reset = Ya, reset
server = Server
server-address = Alamat server
server-rule = Permainan online dibuat di server ini. Jika kosong, komputer ini menjadi server untuk jaringan lokal.
not-a-server = Itu bukan alamat server. Tulis seperti { $example }

no-games = Belum ada permainan. Semua yang kamu mainkan disimpan di sini.
show-games = Terbaru
show-records = Rekap
record = Menang { $wins }, kalah { $losses }, seri { $draws }
no-records = Selesaikan satu permainan, dan hasilnya dicatat di sini.
game-on-the-board = Sedang di papan
newer-games = Lebih baru
older-games = Lebih lama
export = Ekspor semua permainan
import = Impor permainan
open = Buka
delete = Hapus
delete-question = Hapus permainan ini?
delete-warning = Permainan tak bisa dikembalikan, dan hasilnya dihapus dari skor.
delete-warning-unscored = Permainan tak bisa dikembalikan.
yes-delete = Ya, hapus
game-is-gone = Permainan itu sudah tak ada di daftar.
game-players = { $first } vs { $second }
game-practice = Latihan.
game-watched = Ditonton.
game-shared = Kiriman.
game-won = { $who ->
    [you] Kamu menang.
    [computer] Komputer menang.
   *[named] { $name } menang.
}
game-drawn = Seri.
game-without-result = Tanpa hasil.
game-unfinished = Belum selesai.
game-your-move = Giliranmu.
game-your-answer = Jawabanmu ditunggu.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] Mei
    [6] Jun
    [7] Jul
    [8] Agu
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Des
} { $year }

help-coach = Bingung? Petunjuk menunjukkan langkah bagus dan alasannya. Ulasan menelusuri permainan, menandai kesalahan, dan mencentang langkah yang lebih baik. Belajar, di tab Main, berisi pelajaran dan teka-teki.
help-keys = Keyboard
help-mac = Di Mac, pakai Cmd sebagai ganti Ctrl.
keys-digits = 1 sampai 9
keys-digits-do = Pilih kotak atau papan
keys-arrows = Panah, Enter
keys-arrows-do = Geser kursor, jalan di situ
keys-tab = Tab, Enter
keys-tab-do = Pindah ke tombol, tekan
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Urungkan, ulangi
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Salin, tempel permainan
keys-letters = R, H, M
keys-letters-do = Main baru, petunjuk, senyap
keys-step = Kiri, Kanan
keys-step-do = Telusuri ulasan
keys-ends = Home, End
keys-ends-do = Langkah pertama, terakhir
keys-mistake = N
keys-mistake-do = Kesalahan berikutnya
keys-page = Page Up, Down
keys-page-do = Gulir halaman
keys-help = ?, Esc
keys-help-do = Bantuan, tutup
keys-full-screen = F11
keys-full-screen-do = Layar penuh
