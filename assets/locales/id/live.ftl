live-game = Gim daring
invited = Diundang
connected = Terhubung
away = Terputus

invite-a-friend = Undang teman
show-the-link = Lihat tautan
setting-up = Menyiapkan permainan…
first-to-open = Yang pertama membuka tautan ini jadi lawanmu, dan yang datang sesudahnya jadi penonton.
hosted-here = Komputer ini menjadi server untuk jaringan lokal selama jendela ini terbuka.
only-opens-here = Tautan ini hanya berlaku di komputer ini.
friend-needs-the-game = Temanmu juga perlu aplikasi ini untuk menempel tautannya.
notify-me = Beri tahu saat giliranku
resign-question = Mau menyerah?
resign-warning = Ini dihitung kalah. Kamu tetap bisa mengajak main lagi.
yes-resign = Ya, menyerah
leave = Keluar permanen
leave-question = Keluar dari permainan ini?
leave-warning = Kamu tak bisa kembali lagi.
leave-loses = Jika permainan sedang berjalan, ini dihitung kalah.
yes-leave = Ya, keluar
stay = Tetap di sini
delete-leaves = Kamu juga keluar permanen dari permainan online ini, dan temanmu diberi tahu.

show-link = Lihat tautan
send-link = Kirim tautan
add-name = Isi nama
yes = Ya
no = Tidak
withdraw = Batalkan
take-seat = Jadi { $mark }
go-there = Ke sana
watch = Tonton

joining = Masuk ke permainan…
connecting = Menghubungkan…
retrying = Koneksi putus. Mencoba lagi; permainan sudah tersimpan.
retrying-unsent = Tidak ada koneksi. Sudah disimpan dan akan dikirim saat tersambung.
cut-off-timed = Tak ada koneksi. Sampai tersambung lagi, jam bisa keliru.
cut-off-unsent = Tidak ada koneksi. Mungkin belum sampai, dan waktumu bisa tetap berjalan.
nobody-yet = Menunggu temanmu membuka tautan.
friend-away = { $name } tidak terhubung.
game-will-wait = Permainan menunggu.
send-link-again = Jika ia gagal kembali, kirim lagi tautannya.
clock-runs-on = Jam tetap berjalan.
watching = Kamu menonton.
earlier-game = Sudah ada permainan baru.
move-and-send = Kamu { $mark }. Jalan, lalu kirim tautan.
send-and-wait = Kirim tautan, lalu buka tautan balasannya.
send-the-end = Kirim tautan agar temanmu melihat hasil akhirnya.

ended-resigned = { $who ->
    [you] Kamu menyerah.
   *[named] { $name } menyerah.
}
ended-left = { $who ->
    [you] Kamu sudah keluar.
   *[named] { $name } sudah keluar.
}
ended-out-of-time = { $who ->
    [you] Waktumu habis.
   *[named] Waktu { $name } habis.
}
no-line-left = { $who ->
    [you] Kamu tak bisa lagi membuat deret.
   *[named] { $name } tak bisa lagi membuat deret.
}
ended-dead = Tak ada yang bisa menang.
ended-room-gone = Permainan ini tak ada lagi di server.
ended-seat-taken = Kursimu pindah ke perangkat lain.
status-moved = Kursi pindah
room-closed = Permainan ini ditutup.

react = Beri reaksi
reaction = { $id ->
    [hello] Halo!
    [nice_move] Mantap!
    [oops] Aduh!
   *[good_game] Seru sekali!
}
spoken-reaction = { $name }: { $words }
reactions = Reaksi saat main online
reactions-on = Nyala
reactions-off = Mati

asks-takeback = { $name } ingin mengurungkan langkah.
reply-goes-too = Balasanmu ikut batal.
asks-rematch = { $name } mengajak main lagi.
asks-seat = Penonton minta menggantikan { $name }.
asking-takeback = Kamu minta mengurungkan langkahmu.
asking-rematch = Kamu mengajak main lagi.
asking-seat = Kamu minta menggantikan { $name }.
declined-takeback = Kali ini langkah tak diurungkan.
declined-rematch = Belum ada main lagi untuk sekarang.
declined-seat = Permintaanmu untuk ikut main ditolak.
withdrawn-takeback = Permintaan urungkan langkah tak berlaku lagi.
withdrawn-rematch = Ajakan main lagi tak berlaku lagi.
withdrawn-seat = Permintaan untuk ikut main dibatalkan.
lapsed-takeback = Permintaan urungkan langkah gugur karena permainan berlanjut.
lapsed-rematch = Ajakan main lagi gugur karena permainan berlanjut.
lapsed-seat = Permintaan untuk ikut main gugur.

joined = { $name } bergabung.
seated = Kamu ikut main sebagai { $mark }.
took-back = Langkah diurungkan.
rewound = Server kehilangan langkah terakhir. Permainan berlanjut dari sini.
copied-invitation = Tautan disalin. Kirim ke temanmu.
copied-own-side = Tautan disalin. Ini untuk sisimu, jadi jalan dulu sebelum mengirim.
link-was-earlier = Permainan sudah lebih jauh dari tautan itu. Ini posisinya sekarang.
link-changed-moves = Tautan itu berisi langkah lain. Kini itu yang diikuti.

call-your-move = Giliranmu melawan { $name }.
call-clock-runs = Jammu berjalan.
call-game-over = Permainan dengan { $name } usai.
call-playing-on = Giliran { $name } di permainan online.
call-of-another = Permainan lain: { $news }
waiting-game = Kembali ke { $name }
spoken-menu-with-call = Menu. Ada teman yang menunggumu.

no-advice-yet = Petunjuk dan ulasan baru ada setelah permainan usai.
only-watching = Kamu hanya menonton.
nobody-there = Temanmu belum bergabung.
not-over = Selesaikan dulu, atau menyerah.
no-randomness = Perangkat ini tak punya angka acak untuk mengamankan kursi.
already-declined = Itu sudah ditolak atau dibatalkan, dan belum bisa diminta lagi.
seat-not-free = Kursi itu tidak tersedia.
shared-score = Skor permainan online tak bisa direset.
reacted-just-now = Tunggu sebentar sebelum memberi reaksi lagi.
cannot-react = Reaksi perlu server versi terbaru.
not-connected = Tak ada koneksi, jadi itu tak terkirim.
no-link-yet = Tautan baru ada setelah server menyiapkan permainan.
denied-not-stored = Server gagal menyimpannya. Coba lagi nanti.
denied-nobody-to-ask = Aplikasi lawan terlalu lawas untuk itu.
denied-too-late = Kirimanmu terlambat, jadi tak dihitung.

fault-unreachable = Server tak terjangkau. Periksa jaringan, dan pastikan server menyala.
fault-no-such-room = Permainan itu tidak ada. Tautannya salah atau kedaluwarsa. Minta yang baru.
fault-wrong-secret = Server tak mengenali kursimu. Mulai permainan baru.
fault-old-client = Aplikasi ini lebih lawas dari server. Perbarui dulu.
fault-old-server = Server lebih lawas dari aplikasi ini. Minta pemiliknya memperbarui.
fault-too-many-rooms = Terlalu banyak permainan dari alamatmu. Keluar dari sebagian, atau ganti server.
fault-no-more-rooms = Server tak muat permainan baru. Coba lagi nanti.
fault-too-many-connections = Terlalu banyak koneksi dari alamatmu. Tutup sebagian permainan.
fault-server-full = Server penuh. Segera dicoba lagi.
fault-too-fast = Terlalu cepat bagi server. Segera dicoba lagi.
fault-not-stored = Server sedang tak bisa menyimpan. Tunggu sebentar, atau hubungi pemiliknya.
fault-bad-message = Aplikasi dan server tidak cocok. Perbarui keduanya.
