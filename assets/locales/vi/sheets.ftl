cancel = Hủy
save = Lưu
keep-it = Giữ lại

game-name = Cờ ca-rô
tab-play = Chơi
tab-games = Lịch sử
tab-settings = Cài đặt
tab-help = Trợ giúp
back-to-my-game = Chơi tiếp ván của tôi
back-to-this-device = Chơi trên thiết bị này
review-this-game = Xem lại ván này
copy-link = Sao chép link
copy-moves = Sao chép nước đi
paste = Dán một ván

choose-a-game = Chọn kiểu chơi
board = Bàn cờ
size = Cỡ bàn
against = Đối thủ
against-friend = Bạn bè
against-computer = Máy
against-online = Trực tuyến
against-by-link = Qua link
level = Cấp độ
who-starts = Ai đi trước
take-turns = Luân phiên
play = Chơi
resume = Chơi tiếp
invite = Mời
carries-on = Đang có ván dở với các lựa chọn này.
x-starts = Ai đi trước thì cầm quân X.
online-means = Bạn sẽ có link và mã QR để gửi cho bạn bè.
by-link-means = Sau mỗi nước, hai bên gửi link ván cờ cho nhau.

players = Người chơi
names = Tên và hình
your-name = Tên của bạn
name-too-long = Dài quá. Tên chỉ được tối đa { $most } ký tự.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Xanh dương
    [violet] Tím
    [pink] Hồng
    [orange] Cam
    [gold] Vàng
   *[green] Xanh lá
}
animal = { $id ->
    [cat] Mèo
    [dog] Cún
    [rabbit] Thỏ
    [bear] Gấu
    [fox] Cáo
   *[frog] Ếch
}

language = Ngôn ngữ
language-system = Hệ thống
theme = Giao diện
theme-system = Hệ thống
theme-light = Sáng
theme-dark = Tối
sound = Âm thanh
sound-on = Bật
sound-off = Tắt
motion = Hiệu ứng
motion-system = Hệ thống
motion-full = Đầy đủ
motion-reduced = Giảm bớt
reset-score = Xóa tỉ số
reset-question = Xóa tỉ số này?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Hòa: { $draws }.

    Chỉ tỉ số trên bàn này, với đối thủ này, trở về 0. Các ván vẫn còn trong Lịch sử.
yes-reset = Xóa tỉ số
server = Máy chủ
server-address = Địa chỉ
server-rule = Ván trực tuyến được tạo trên máy chủ này. Nếu để trống, máy của bạn sẽ làm máy chủ cho mạng nội bộ.
not-a-server = Đó không phải địa chỉ máy chủ. Hãy viết như { $example }

no-games = Chưa có ván nào. Mỗi ván bạn chơi sẽ được lưu ở đây.
show-games = Ván gần đây
show-records = Thành tích
record = Thắng { $wins }, thua { $losses }, hòa { $draws }
no-records = Chơi xong một ván, kết quả sẽ được ghi ở đây.
game-on-the-board = Đang trên bàn
newer-games = Ván mới hơn
older-games = Ván cũ hơn
export = Xuất mọi ván
import = Nhập các ván
open = Mở
delete = Xóa
delete-question = Xóa ván này?
delete-warning = Ván đã xóa không lấy lại được, và kết quả bị trừ khỏi tỉ số.
delete-warning-unscored = Ván đã xóa không lấy lại được.
yes-delete = Xóa ván
game-is-gone = Ván đó không còn trong danh sách.
game-players = { $first } đấu { $second }
game-practice = Ván tập.
game-watched = Đã xem.
game-shared = Ván chia sẻ.
game-won = { $who ->
    [you] Bạn thắng.
    [computer] Máy thắng.
   *[named] { $name } thắng.
}
game-drawn = Hòa.
game-without-result = Không có kết quả.
game-unfinished = Đang dở.
game-your-move = Đến lượt bạn.
game-your-answer = Đang chờ bạn trả lời.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day }/{ $month }/{ $year }

help-coach = Bí nước? Nút Gợi ý chỉ cho bạn một nước hay kèm lý do. Nút Xem lại chỉ ra các lỗi trong ván và đánh dấu tích vào nước hay hơn. Mục Học chơi, trong thẻ Chơi, có bài học và câu đố.
help-keys = Phím tắt
help-mac = Trên Mac, dùng Cmd thay cho Ctrl.
keys-digits = 1 đến 9
keys-digits-do = Đánh một ô, hoặc chọn bàn
keys-arrows = Mũi tên, Enter
keys-arrows-do = Dời con trỏ, đánh vào đó
keys-tab = Tab, Enter
keys-tab-do = Chọn nút, bấm nút
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Đi lại, khôi phục
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Sao chép ván này, dán ván khác
keys-letters = R, H, M
keys-letters-do = Ván mới, gợi ý, tắt tiếng
keys-step = Trái, Phải
keys-step-do = Xem lại từng nước
keys-ends = Home, End
keys-ends-do = Nước đầu, nước cuối
keys-mistake = N
keys-mistake-do = Lỗi tiếp theo
keys-page = Page Up, Down
keys-page-do = Cuộn trang
keys-help = ?, Esc
keys-help-do = Trợ giúp, đóng
keys-full-screen = F11
keys-full-screen-do = Toàn màn hình
