name-you = Bạn
name-computer = Máy
name-first = Người 1
name-second = Người 2
name-friend = Đối thủ
name-by-mark = Bên { $mark }

status-review = Nước { $number }/{ $moves }
status-turn = { $who ->
    [you] Đến lượt bạn
    [computer] Đến lượt máy
   *[named] Đến lượt { $name }
}
status-win = { $who ->
    [you] Bạn thắng!
    [computer] Máy thắng
   *[named] { $name } thắng!
}
status-draw = Hòa rồi
status-no-result = Không có kết quả
status-sending = Đang gửi…
draws = Hòa
card-leads-on = { $detail } ›
card-edit = Sửa
level-easy = Dễ
level-medium = Vừa
level-hard = Khó
level-numbered = Cấp { $number }
level-character = { $number ->
    [1] Ngái ngủ
    [2] Lơ ngơ
    [3] Vui vẻ
    [4] Vững vàng
    [5] Lanh lợi
    [6] Ranh mãnh
    [7] Dữ dằn
   *[8] Vô địch
}
move-number = { $number }.

undo = Đi lại
hint = Gợi ý
new-game = Ván mới
menu = Menu
review = Xem lại
rematch = Đấu lại
resign = Xin thua
my-game = Chơi tiếp
back = Lùi
next = Tiếp
try-it = Đi thử
done = Xong
retry = Thử lại

why = Vì sao?
better = Hay hơn
fix-my-mistakes = Sửa lỗi của tôi
spoken-why = Vì sao? Xem hậu quả của nước này
spoken-better = Xem nước hay hơn và diễn biến sau đó

play-computer = Đấu với máy
try-ultimate = Thử Siêu cấp
play-level = Thử sức: { $level }
redo = Khôi phục
play-here = Đánh { $place }
nudge-left = Ngắm sang trái
nudge-up = Ngắm lên trên
nudge-down = Ngắm xuống dưới
nudge-right = Ngắm sang phải

starts = { $who ->
    [you] Ván này bạn là X nên đi trước.
    [computer] Ván này máy là X nên đi trước.
   *[named] Ván này { $name } là X nên đi trước.
}
tap-again = Chạm lần nữa để đánh.
tap-ends-game = Ván sẽ kết thúc.
seeking-hint = Đang tìm nước hay…
judging = Đang chấm các nước… { $percent }%
dead-game = Không ai thắng được nữa. Đấu lại thì ván này tính hòa.
practice-game = Ván tập, không tính vào tỉ số.
shared-game = Ván chia sẻ, không tính vào tỉ số.
level-beaten = { $level }: bạn thắng không cần gợi ý!
next-level = Thắng ba ván liền. Lên { $level } nhé?
well-played = { $who ->
    [you] Hay lắm!
   *[named] Hay lắm, { $name }!
}
after-loss = { $turn ->
    [0] Ván hay lắm! Chơi nữa nhé?
    [1] Khá lắm! Biết đâu ván sau bạn thắng.
   *[2] Cố lên! Càng chơi càng giỏi.
}
after-draw = Không ai đủ hàng. Ván nữa nhé?
after-long-draw = { $moves } nước chưa ai đủ hàng. Ván nữa nhé?

welcome-back = Mừng bạn trở lại! Ván cờ đang chờ bạn.
sound-is-on = Đã bật tiếng.
sound-is-off = Đã tắt tiếng.
set-aside = Ván đang dở vẫn còn trong Lịch sử.
undo-brings-back = Bấm Đi lại để mở lại.
brought-back = Đã mở lại ván trước.
score-was-reset = Đã xóa tỉ số này. Các ván vẫn còn trong Lịch sử.
names-kept = Đã lưu. Các ván đã xong vẫn giữ tên cũ.
seats-changed = Hai người đã đổi chỗ.
score-stays = Tỉ số đi theo tên. Nhập lại tên cũ để lấy lại.
copied-link = Đã sao chép link. Ai mở sẽ thấy thế cờ này.
copied-link-to-game = Đã sao chép link. Ai mở sẽ thấy cả ván.
copied-moves = Đã sao chép các nước đi. Dán vào sẽ ra thế cờ này.
copied-moves-of-game = Đã sao chép các nước đi. Dán vào sẽ ra cả ván.
exported = Đã xuất các ván ra { $path }.
imported = { $games ->
    [0] Tệp đó không có ván mới.
   *[other] Đã thêm { $games } ván vào Lịch sử.
}
imported-moves = Các ván của bạn đã có những nước mới từ tệp đó.

spoken-played = { $mark } đánh { $place }.
spoken-turn = Đến lượt { $mark } ({ $name }).
spoken-review = Nước thứ { $number } trên { $moves }.
spoken-win = { $who ->
    [you] Bạn thắng.
    [computer] Máy thắng.
   *[named] { $name } thắng.
}
spoken-draw = Hòa rồi.
spoken-no-result = Không có kết quả.
spoken-score = Tỉ số: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, hòa { $draws }.
spoken-empty = trống
spoken-cell = Ô { $place }, { $content }
spoken-fading-cell = Ô { $place }, { $content }, sắp mất
spoken-cell-in-play = Bàn { $board }, ô { $cell }, { $content }
spoken-cell-out-of-play = Bàn { $board }, ô { $cell }, { $content }, không đánh được
spoken-cell-won = Bàn { $board }, ô { $cell }, { $content }, { $mark } đã chiếm bàn
spoken-card = { $name }, { $mark }, { $points } điểm.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, { $points } điểm.
spoken-card-without-score = { $name }.
spoken-change-names = Đổi tên, màu và hình
spoken-move = Nước thứ { $number }: { $mark } ở { $place }
spoken-inaccuracy = Nước thứ { $number }: { $mark } ở { $place }, chưa chính xác
spoken-mistake = Nước thứ { $number }: { $mark } ở { $place }, nước lỗi
spoken-blunder = Nước thứ { $number }: { $mark } ở { $place }, lỗi nặng
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, đã thắng không cần gợi ý
next-mistake = Lỗi tiếp theo
spoken-title = { $title }.
spoken-line = Diễn biến sau đó: { $moves }.
spoken-done = { $task }. Đã xong.

clock = Đồng hồ
clock-none = Không
spoken-time-left = Thời gian còn lại: { $time }.
spoken-time-is-low = { $who ->
    [you] Bạn còn chưa đầy mười giây.
   *[named] { $name } còn chưa đầy mười giây.
}
clock-is = Đồng hồ: { $clock }.
clock-means = Mỗi bên có { $start }.
clock-means-with-increment = Mỗi bên có { $start }, cộng { $increment } mỗi nước.
minutes = { $minutes } phút
seconds = { $seconds } giây
minutes-and-seconds = { $minutes } { $seconds }
