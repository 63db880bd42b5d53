live-game = Qua mạng
invited = Đã mời
connected = Đã kết nối
away = Vắng mặt

invite-a-friend = Mời bạn bè
show-the-link = Xem link
setting-up = Đang tạo ván…
first-to-open = Ai mở link này đầu tiên sẽ đấu với bạn, ai vào sau thì xem.
hosted-here = Máy này làm máy chủ cho mạng nội bộ khi cửa sổ này còn mở.
only-opens-here = Liên kết này chỉ mở được trên máy này.
friend-needs-the-game = Người được mời cũng cần có trò chơi này để dán link vào.
notify-me = Báo khi đến lượt tôi
resign-question = Xin thua ván này?
resign-warning = Ván này tính là thua. Bạn vẫn có thể mời đấu lại.
yes-resign = Xin thua
leave = Rời hẳn
leave-question = Rời ván trực tuyến này?
leave-warning = Bạn sẽ không quay lại được.
leave-loses = Nếu ván đang dở thì tính là thua.
yes-leave = Rời ván
stay = Ở lại
delete-leaves = Bạn cũng sẽ rời hẳn ván trực tuyến này, và đối thủ sẽ được báo.

show-link = Xem link
send-link = Gửi link
add-name = Thêm tên
yes = Đồng ý
no = Không
withdraw = Rút lại
take-seat = Cầm quân { $mark }
go-there = Vào ván
watch = Xem

joining = Đang vào ván…
connecting = Đang kết nối…
retrying = Mất kết nối. Đang thử lại, ván đã được lưu.
retrying-unsent = Mất kết nối. Đã lưu và sẽ gửi khi có lại kết nối.
cut-off-timed = Mất kết nối. Đồng hồ có thể sai cho đến khi kết nối lại.
cut-off-unsent = Mất kết nối. Có thể chưa gửi tới, và giờ của bạn có thể vẫn chạy.
nobody-yet = Đang chờ đối thủ mở link.
friend-away = { $name } đang mất kết nối.
game-will-wait = Ván cờ vẫn chờ.
send-link-again = Nếu họ không vào lại được, hãy gửi lại liên kết.
clock-runs-on = Đồng hồ vẫn chạy.
watching = Bạn đang xem.
earlier-game = Đã có ván đấu lại.
move-and-send = Bạn là { $mark }. Hãy đi rồi gửi link.
send-and-wait = Hãy gửi link, rồi mở link được gửi lại.
send-the-end = Hãy gửi link để đối thủ xem kết quả.

ended-resigned = { $who ->
    [you] Bạn xin thua.
   *[named] { $name } xin thua.
}
ended-left = { $who ->
    [you] Bạn đã rời ván.
   *[named] { $name } đã rời ván.
}
ended-out-of-time = { $who ->
    [you] Bạn đã hết giờ.
   *[named] { $name } đã hết giờ.
}
no-line-left = { $who ->
    [you] Bạn không thể nối đủ hàng nữa.
   *[named] { $name } không thể nối đủ hàng nữa.
}
ended-dead = Không ai thắng được nữa.
ended-room-gone = Máy chủ không còn giữ ván này.
ended-seat-taken = Chỗ của bạn đã chuyển sang máy khác.
status-moved = Đã chuyển chỗ
room-closed = Ván trực tuyến đã đóng.

react = Gửi biểu cảm
reaction = { $id ->
    [hello] Xin chào!
    [nice_move] Nước hay!
    [oops] Ối!
   *[good_game] Ván hay lắm!
}
spoken-reaction = { $name }: { $words }
reactions = Biểu cảm khi chơi trực tuyến
reactions-on = Bật
reactions-off = Tắt

asks-takeback = { $name } xin đi lại.
reply-goes-too = Nước của bạn cũng lùi.
asks-rematch = { $name } mời đấu lại.
asks-seat = Một người xem xin chơi thay { $name }.
asking-takeback = Bạn đã xin đi lại.
asking-rematch = Bạn đã mời đấu lại.
asking-seat = Bạn đã xin chơi thay { $name }.
declined-takeback = Lần này không đi lại.
declined-rematch = Tạm thời chưa đấu lại.
declined-seat = Lời xin chơi thay của bạn bị từ chối.
withdrawn-takeback = Lời xin đi lại không còn nữa.
withdrawn-rematch = Lời mời đấu lại không còn nữa.
withdrawn-seat = Lời xin chơi thay đã được rút lại.
lapsed-takeback = Lời xin đi lại đã hết hạn vì ván đã tiếp tục.
lapsed-rematch = Lời mời đấu lại đã hết hạn vì ván đã tiếp tục.
lapsed-seat = Lời xin chơi thay đã hết hạn.

joined = { $name } đã vào.
seated = Bạn đã vào chơi, cầm quân { $mark }.
took-back = Đã lùi lại nước vừa đi.
rewound = Máy chủ đã mất các nước gần nhất. Ván tiếp tục từ đây.
copied-invitation = Đã sao chép link. Gửi cho bạn bè nhé.
copied-own-side = Đã sao chép link. Link này mở bên của bạn, nên hãy đi rồi mới gửi.
link-was-earlier = Ván đã đi xa hơn link đó. Đây là thế cờ hiện tại.
link-changed-moves = Liên kết này có nước đi khác. Ván cờ giờ theo nó.

call-your-move = Đến lượt bạn ở ván với { $name }.
call-clock-runs = Đồng hồ của bạn đang chạy.
call-game-over = Ván với { $name } đã kết thúc.
call-playing-on = Đến lượt { $name } ở ván trực tuyến.
call-of-another = Ván khác: { $news }
waiting-game = Về ván với { $name }
spoken-menu-with-call = Menu. Có người đang chờ bạn.

no-advice-yet = Hết ván mới dùng được Gợi ý và Xem lại.
only-watching = Bạn chỉ là người xem.
nobody-there = Đối thủ vẫn chưa vào.
not-over = Hãy chơi hết ván hoặc xin thua đã.
no-randomness = Thiết bị này không tạo được số ngẫu nhiên để giữ chỗ an toàn.
already-declined = Yêu cầu đó đã bị từ chối hoặc rút lại, chưa gửi lại được.
seat-not-free = Chỗ đó không còn trống.
shared-score = Không thể xóa tỉ số ván trực tuyến.
reacted-just-now = Chờ vài giây rồi gửi biểu cảm tiếp nhé.
cannot-react = Cần máy chủ bản mới để gửi biểu cảm.
not-connected = Không có kết nối nên chưa gửi được.
no-link-yet = Máy chủ tạo ván xong thì mới có link.
denied-not-stored = Máy chủ không lưu được. Lát nữa hãy thử lại.
denied-nobody-to-ask = Đối thủ dùng bản quá cũ nên không hỏi được.
denied-too-late = Thao tác của bạn đến quá muộn nên không được tính.

fault-unreachable = Không kết nối được máy chủ. Hãy kiểm tra mạng và xem máy chủ có chạy không.
fault-no-such-room = Không có ván này. Link sai hoặc đã hết hạn, hãy xin link mới.
fault-wrong-secret = Máy chủ không nhận ra bạn. Hãy chơi ván mới.
fault-old-client = Trò chơi cũ hơn máy chủ. Hãy cập nhật trò chơi.
fault-old-server = Máy chủ cũ hơn trò chơi. Hãy nhờ người quản lý cập nhật.
fault-too-many-rooms = Địa chỉ của bạn đang có quá nhiều ván. Hãy rời bớt, hoặc dùng máy chủ khác.
fault-no-more-rooms = Máy chủ hết chỗ cho ván mới. Hãy thử lại sau.
fault-too-many-connections = Có quá nhiều kết nối từ địa chỉ của bạn. Hãy đóng bớt vài ván.
fault-server-full = Máy chủ đã đầy. Sẽ thử lại ngay.
fault-too-fast = Nhanh quá, máy chủ không theo kịp. Sẽ thử lại ngay.
fault-not-stored = Máy chủ đang không lưu được ván. Hãy chờ một lát, hoặc báo người quản lý.
fault-bad-message = Trò chơi và máy chủ không tương thích. Hãy cập nhật cả hai.
